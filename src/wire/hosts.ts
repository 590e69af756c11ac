/** Whether a host name or an address can only mean this very computer. */
export function isLoopback(host: string): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[?::1\]?)$/i.test(host);
}

/** Whether an address stands for every address of this computer. */
export function isWildcard(host: string): boolean {
  return /^(?:0\.0\.0\.0|\[?::\]?)$/.test(host);
}

/** Whether an address is one that a home's or a school's network gives out, and so means nothing outside it. */
export function isPrivate(host: string): boolean {
  return /^(?:10\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+$/.test(host);
}
