import { announce } from "../page/caption.js";
import { byId } from "../page/dom.js";
import { link } from "./address.js";

/** @param {string} hash */
export async function copyLink(hash) {
  const button = byId("copy-link");
  try {
    await navigator.clipboard.writeText(link(hash));
  } catch {
    prompt("The link to this move:", link(hash));
    return;
  }
  button.classList.add("copied");
  announce("Link copied");
  setTimeout(() => button.classList.remove("copied"), 1500);
}
