// Files on their way in and out. In the work and in replies, a file is its name and its bytes in base64.

import { element } from "../shared/elements.js";

export function asUpload(file, name) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve({ name, data: reader.result.split(";base64,")[1] ?? "" }));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(new Blob([file]));
  });
}

// Calls `take` with the file that is chosen. The same file can be chosen again after a correction.
export function chooseFile(accept, take) {
  const input = Object.assign(element("input"), { type: "file", accept });
  input.addEventListener("change", () => input.files[0] && take(input.files[0]));
  input.click();
}

export function linkTo({ name, data }) {
  const text = atob(data);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/zip";
  return Object.assign(element("a", "", name), {
    href: URL.createObjectURL(new Blob([bytes], { type })),
    download: name,
  });
}
