import json
from subprocess import PIPE, Popen
kletka = Popen("kletka sea odds --stream", shell=True, stdin=PIPE, stdout=PIPE, encoding="utf-8")

def odds(position, rules="classic"):
    print(json.dumps({"rules": rules, "position": position}), file=kletka.stdin, flush=True)
    return json.loads(kletka.stdout.readline())

print(odds("c3 miss, h7 miss, e2 hit")["layouts"])
print(odds("c3 miss, e2 hit, e3 sunk 2", "hasbro")["layouts"])
