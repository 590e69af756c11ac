import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { isLoopback, isPrivate, isWildcard } from "../../wire/hosts.js";

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, "address" | "family" | "internal" | "mac">[]>;

/** Containers, virtual machines and tunnels: a phone on the same Wi-Fi seldom reaches their addresses. */
const VIRTUAL = /^(?:docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|tun|tap|utun|wg|zt|tailscale|ham)|vpn/i;
/** Windows calls some of them just "Ethernet 2". These are the makers of VirtualBox's, VMware's and Hyper-V's cards. */
const VIRTUAL_CARD = /^(?:0a:00:27|00:50:56:c0|00:15:5d)/i;
const HOME_NETWORK = /^192\.168\./;
const UNCONFIGURED = /^169\.254\./;

export interface Addresses {
  /** Opens the page on this computer. */
  readonly url: string;
  /** Open it on other devices, the likeliest first. */
  readonly networkUrls: readonly string[];
}

/** `address` is the one that the server is bound to. */
export function addressesOf(address: string, port: number, interfaces: () => Interfaces = listInterfaces): Addresses {
  const urlOf = (host: string): string => `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
  if (isLoopback(address)) return { url: urlOf(address), networkUrls: [] };
  if (!isWildcard(address)) return { url: urlOf(address), networkUrls: [urlOf(address)] };
  const candidates = Object.entries(interfaces()).flatMap(([name, found = []]) =>
    found
      .filter((one) => one.family === "IPv4" && !one.internal && !UNCONFIGURED.test(one.address))
      .map((one) => ({ url: urlOf(one.address), doubt: doubtOf(name, one.address, one.mac) })),
  );
  return { url: urlOf("127.0.0.1"), networkUrls: candidates.sort((a, b) => a.doubt - b.doubt).map(({ url }) => url) };
}

function doubtOf(name: string, address: string, mac: string): number {
  if (VIRTUAL.test(name) || VIRTUAL_CARD.test(mac)) return 3;
  return HOME_NETWORK.test(address) ? 0 : isPrivate(address) ? 1 : 2;
}

function listInterfaces(): Interfaces {
  try {
    return networkInterfaces();
  } catch {
    // Android and some sandboxes forbid the question.
    return {};
  }
}
