import { expect, test } from "./playground.js";
import { serveSite } from "./site.js";

for (const path of ["", "rules/index.html", "rules/ssa.dominance.html", "ops/cf.html"]) {
  test(`the policy of /${path} refuses inline scripts and other origins`, async ({ page, address }) => {
    const other = await serveSite();
    await page.goto(address + path);
    const outcome = await page.evaluate(async (elsewhere) => {
      document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
      const response = await fetch(elsewhere, { mode: "no-cors" }).catch(() => null);
      return { ran: Boolean(window.ran), fetched: Boolean(response) };
    }, other.address);
    other.close();
    expect({ ...outcome, requests: other.requests }).toEqual({ ran: false, fetched: false, requests: [] });
  });
}
