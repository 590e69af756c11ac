import { once } from "node:events";
import { connect } from "node:net";
import { expect, test, vi } from "vitest";
import { serverOnHandClock } from "../testing/server.js";
import { accepted, refusal } from "../testing/server-process.js";
import { addressesOf } from "./http/addresses.js";

const stateOf = async (server, headers) => (await accepted(server.call("GET", "/api/server", { headers }))).hosting;
const change = (server, body, headers) => server.call("POST", "/api/hosting", { body, headers });

/** Linux gives all of 127.0.0.0/8 to this computer, but a server on 127.0.0.1 hears only that one address. */
async function answersOnAnotherAddress({ port }) {
  const socket = connect(port, "127.0.0.2");
  const outcome = await once(socket, "connect").then(Boolean, () => false);
  socket.destroy();
  return outcome;
}

test.skipIf(process.platform !== "linux")("other devices are let in only while the host says so", async () => {
  const server = await serverOnHandClock({ onStop: () => {} });
  expect([await stateOf(server), await answersOnAnotherAddress(server)]).toEqual([{ isOpen: false, urls: [] }, false]);
  for (const _ of [1, 2]) await accepted(change(server, { isOpen: true }));
  expect([(await stateOf(server)).isOpen, await answersOnAnotherAddress(server)]).toEqual([true, true]);
  await accepted(change(server, { isOpen: false }));
  expect(await answersOnAnotherAddress(server)).toBe(false);
});

test("the switches are for the host's own browser alone", async () => {
  const onStop = vi.fn();
  const server = await serverOnHandClock({ onStop });
  for (const headers of [{ host: "192.168.1.5:8080" }, { host: "elsewhere.test" }, { "x-forwarded-for": "10.0.0.9" }]) {
    expect(await stateOf(server, headers)).toBeUndefined();
    expect(await refusal(change(server, { isOpen: true }, headers))).toBe("404 no-such-route");
    expect(await refusal(server.call("POST", "/api/hosting/stop", { headers }))).toBe("404 no-such-route");
  }
  const foreign = { origin: "https://elsewhere.test" };
  expect(await refusal(server.call("POST", "/api/hosting/stop", { headers: foreign }))).toBe("403 foreign-origin");
  expect(onStop).not.toHaveBeenCalled();
  await accepted(server.call("POST", "/api/hosting/stop"));
  await vi.waitFor(() => expect(onStop).toHaveBeenCalled());
});

test("a server that is run for others has no switches", async () => {
  const server = await serverOnHandClock();
  expect(await stateOf(server)).toBeUndefined();
  expect(await refusal(server.call("POST", "/api/hosting/stop"))).toBe("404 no-such-route");
});

test("a school's Wi-Fi comes before a virtual machine's card and a VPN", () => {
  const card = (address, mac = "a4:00:00:00:00:01") => [{ address, mac, family: "IPv4", internal: false }];
  const laptop = {
    "Ethernet 2": card("192.168.56.1", "0a:00:27:00:00:0c"),
    "Radmin VPN": card("10.8.0.2"),
    "Беспроводная сеть": card("10.20.3.44"),
  };
  expect(addressesOf("0.0.0.0", 8080, () => laptop).networkUrls[0]).toBe("http://10.20.3.44:8080/");
});
