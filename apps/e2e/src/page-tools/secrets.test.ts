import { expect, it } from "vitest";
import { startSite, times } from "./page-tools.fixture.ts";

const site = startSite();
const { open, call, fields, set } = site;

/** Everything that any reading tool says about the page. */
async function everything() {
  const tools = ["get_info", "read_content", "list_links", "list_form_fields"];
  return JSON.stringify(await Promise.all(tools.map((name) => call(name))));
}

it.each([
  "<input id=f autocomplete='billing cc-number' value=918273>",
  "<input id=f autocomplete=one-time-code value=918273>",
  "<label>Code <input id=f value=918273></label>",
  "<fieldset><legend>Credit card</legend><label>Number <input id=f value=918273></label></fieldset>",
  "<x-input type=password><template shadowrootmode=open><input id=f value=918273></template></x-input>",
  "<input id=f autocomplete=new-password value=918273>",
  "<input id=f name='payment[cardNo]' value=918273>",
  "<label>Kartenprüfnummer <input id=f value=918273></label>",
  "<p>カード番号 <input id=f placeholder='0000' value=918273>",
  "<label>Security code <textarea id=f>918273</textarea></label>",
  "<div id=f contenteditable aria-label='Card number'>918273</div>",
  "<input id=f style='-webkit-text-security:disc' value=918273>",
  "<p><input id=f value=918273><button type=button aria-label='Hide password'></button>",
  "<label>Reference <input id=f value='4242 4242 4242 4242'></label>",
  "<textarea id=f>Use 4242-4242-4242-4242 please</textarea>",
  `<p><input id=f maxlength=1 value=9>${times(5, () => "<input maxlength=1>")}`,
  "<p>Card number <input maxlength=6> - <input id=f maxlength=6 value=918273>",
])("withholds and will not set %s", async (html) => {
  await open(html);
  const field = (await fields()).find(({ id }) => id === "f");
  expect(field.secret).toBe(true);
  expect(field).not.toHaveProperty("value");
  expect(await everything()).not.toMatch(/918273|4242/);
  await expect(set("f", "1")).rejects.toThrow("Ask the user");
});

it("remembers a password that a toggle shows", async () => {
  await open("<input id=f type=password value=tr0ub4dor>");
  await site.page.evaluate("f.type = 'text'");
  expect(await fields()).toMatchObject([{ secret: true }]);
  expect(await everything()).not.toContain("tr0ub4dor");
});

it("masks a secret wherever the page repeats it", async () => {
  await open(`<title>Hello s3cret pw!</title><h1>For s3cret pw!</h1><input type=password value="s3cret pw!">
    <a href="/next?x=s3cret+pw%21">Keep s3cret pw!</a><a href="/reset?otp=555111">Reset</a><input name=twin value="s3cret pw!">
    <label>CVC 737 <input id=c value=737></label><input name=ccnum value=1111222233334445>
    <div style="display:flex"><b>1111</b><b>2222</b><b>3333</b><b>4445</b></div><p>737</p>
    <p id=e>1111 2222 3333 4445 was declined</p><input name=other aria-invalid=true aria-describedby=e>
    <select name=saved><option>4242424242424242</select><p>Your verification code is 246810.</p>
    <table><tr><th>Card<tr><td>3782 822463 10005</table>`);
  const said = await everything();
  expect(said.replaceAll(site.server.origin, "").replace(/"ref":"[^"]*"/g, "")).not.toMatch(
    /s3cret|737|4445|4242|555111|246810|822463/,
  );
  expect(said).toContain("[secret] was declined");
  for (const query of ["s3cret", "4445", "3782"]) {
    expect((await call("find_text", { query })).matches).toEqual([]);
  }
  await expect(set("saved", "x")).rejects.toThrow('such as "[secret]"');
});

it("does not confirm the agent's guess at a secret", async () => {
  await open("<input name=otp value=918273><input name=note>");
  expect(await set("note", "918272 918273")).toEqual({ value: "918272 918273" });
});

it("leaves ordinary fields and numbers alone", async () => {
  const text = "Order 4242424242424241 to 737 Main Street, IBAN PT50 4242 4242 4242 4242 1";
  await open(`<p>${text}</p><input name=cvv value=737><input name=city autocomplete=new-password>
    ${["Name on card", "Promo code", "Postal code", "Passport number", "Shipping"].map((label) => `<input aria-label="${label}">`).join("")}
    <label><input type=checkbox>Show password</label><input type=email aria-label="Email to reset your password">`);
  expect((await fields()).filter((field) => field.secret).map((field) => field.name)).toEqual([
    "cvv",
  ]);
  expect((await call("read_content")).text).toContain(text);
});

it.each([
  "<label>Email <input id=f name='password_reset[email]'></label>",
  "<label>Phone number <input id=f type=tel name=otp-phone></label>",
  "<p>Forgot your password?</p><input id=f placeholder=Username>",
  "<input id=f type=search placeholder='Search passwords'>",
  "<form><input name=city><label>Pincode <input id=f></label></form>",
])("sets the ordinary field in %s", async (html) => {
  await open(html);
  expect(await set("f", "560001")).toEqual({ value: "560001" });
});

it.each(["<label>Email <input name=otp></label>", "<form><label>PIN code <input></label></form>"])(
  "still withholds %s",
  async (html) => {
    await open(html);
    expect(await fields()).toMatchObject([{ secret: true }]);
  },
);

it("masks a secret that was typed between two answers", async () => {
  await open(
    `<input type=password oninput="echo.textContent = value">${times(3, (n) => `<p>Line ${n}`)}<p id=echo>`,
    { maxTextChars: 10 },
  );
  const { nextCursor } = await call("read_content");
  await site.page.fill("input", "tr0ub4dor");
  const rest = await site.follow("read_content", { cursor: nextCursor });
  expect(rest.map(({ text }) => text)).toEqual(["Line 1", "Line 2", "[secret]"]);
});

it.each([
  "<table><tr><th>Holder<th>Expires<th>City<th>CVC<tr><td>Shopper<td>03/29<td>Porto<td>918</table>",
  "<table><tr><th>Holder<td>Shopper<tr><th>Security code<td>918</table>",
  "<table><tr><th>User<th>Temporary password<tr><td>shopper<td>tr0ub918dor</table>",
  "<dl><dt>Código de seguridad<dd>918</dl>",
  "<h1>Your one-time code</h1><p>918 273</p>",
  "<p>Welcome. Passwort: tr0ub918dor. Keep it safe.</p>",
  "<p>API key: <code>demo_918abc</code></p>",
  "<p>Card PIN:</p><p>9182</p>",
  "<p>Your code is 918 273.</p>",
  "<p>验证码：918273</p>",
  "<p>Your PIN is 9182.</p>",
  "<p>Your new password is tr0ub918dor</p>",
  "<p>Your one-time code is 273 918</p>",
  "<p>918273 is your Shop verification code</p>",
  "<dl><dt>2FA<dd>918273<dt>Password reset verification code<dd>273918</dl>",
])("masks the secret that the page states in %s", async (html) => {
  await open(html);
  const content = JSON.stringify(await call("read_content"));
  expect(content).toContain("[secret]");
  expect(content).not.toContain("918");
  expect((await call("find_text", { query: "918" })).matches).toEqual([]);
});

it.each([
  "<table><tr><th>User<th>Password changed<th>Password<tr><td>shopper1<td>2026-03-01<td>Reset</table>",
  "<table><tr><th>Pin<th>Card<th>Postal code<tr><td>GPIO17<td>4242<td>1000-001</table>",
  "<dl><dt>Confirmation code<dd>ABC123<dt>Promo code<dd>SAVE2027<dt>PIN code<dd>560001</dl>",
  "<p>Minimum password length: 128. Forgot your password: https://shop.test/reset2</p>",
  "<table><tr><th>Team<th>Users with 2FA<th>Failed OTP<th>Pin<tr><td>Sales<td>1200<td>340<td>101</table>",
  "<table><tr><th>Page<th>Visits<tr><td>/forgot-password<td>842<tr><td>1Password<td>4500</table>",
  "<ul><li>Rolling pin<li>1299<li>Passwordless<li>OAuth2.0<li>Authenticator<li>v6.2.1</ul>",
  "<p>Forgot password?</p><p>555-0100</p><p>Bengaluru, PIN: 560001</p>",
  "<p>API key: YOUR_API_KEY, password: user.password_hash</p><p>Password: 8-character minimum</p>",
])("leaves what is no secret in %s", async (html) => {
  await open(html);
  expect(JSON.stringify(await call("read_content"))).not.toContain("[secret]");
});
