import type { Catalogue } from "../translate.js";

export const serverErrors = {
  "port-in-use": {
    en: "Port {port} is already in use, perhaps by another Kletka. Stop that program, or choose another port with --port.",
    ru: "Порт {port} уже занят — возможно, другой «Клеткой». Остановите ту программу или выберите другой порт параметром --port.",
  },
  "cannot-listen": {
    en: "Cannot listen on {host}, port {port}: {reason, select, EACCES {permission is denied; try a port above 1023} other {this computer has no such address ({reason})}}.",
    ru: "Не удалось открыть порт {port} на {host}: {reason, select, EACCES {нет прав; попробуйте порт больше 1023} other {у этого компьютера нет такого адреса ({reason})}}.",
  },
} satisfies Catalogue;
