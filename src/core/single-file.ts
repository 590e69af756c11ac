// The whole page as one HTML file. The build writes it, and the command and the page both hand out copies.

/** Its name beside the built page. */
export const SINGLE_FILE = "kletka.html";

/** The `meta` element that says where a public copy of the page is. */
export const ADDRESS_META = "kletka-address";

/** The file, with links that lead to `address`, a whole URL. */
export function withPublicAddress(html: string, address: string): string {
  const content = address.replace(/[&"<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return html.replace(new RegExp(`(?<=<meta name="${ADDRESS_META}" content=")[^"]*`), () => content);
}
