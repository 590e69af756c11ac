// Included before a baseline, it makes that program's stopwatch count processor time, so that a busy machine
// does not change a race.
#include <chrono>
#include <ctime>

namespace std::chrono {
struct cpu_clock {
  static duration<double> now() { return duration<double>(double(std::clock()) / CLOCKS_PER_SEC); }
};
}
#define steady_clock cpu_clock
