import { type Account, COUNTRIES } from "../shop/customers.ts";
import { Prompts } from "./chat.tsx";
import { Checkbox, SaveRow } from "./form-parts.tsx";
import { CsrfField, Intro, Page, type PageContext } from "./layout.tsx";

const FIELDS = [
  { name: "name", label: "Name", autocomplete: "name" },
  { name: "email", label: "Email", autocomplete: "email", type: "email" },
  { name: "street", label: "Street", autocomplete: "address-line1" },
  { name: "city", label: "City", autocomplete: "address-level2" },
  { name: "postcode", label: "Postcode", autocomplete: "postal-code" },
] as const;

interface Props {
  context: PageContext;
  /** What is stored, or what the user sent when it has `errors`. */
  values: Partial<Record<keyof Account, unknown>>;
  errors?: Partial<Record<keyof Account, string[]>>;
  saved?: boolean;
}

export function AccountPage({ context, values, errors = {}, saved = false }: Props) {
  const validity = (name: keyof Account) =>
    errors[name] && { "aria-invalid": "true", "aria-describedby": `${name}-error` };
  const problem = (name: keyof Account) =>
    errors[name] && (
      <p id={`${name}-error`} class="error">
        {errors[name][0]}
      </p>
    );
  return (
    <Page context={context} title="Account">
      <Intro title="Your account">
        <p>The chat can fill in this form, but it never submits it. You check and save.</p>
        <Prompts
          prompts={["Set the city to Madrid and the country to Spain", "List the form fields"]}
        />
      </Intro>
      <form class="panel fields" method="post" action="/account">
        <CsrfField session={context.session} />
        {FIELDS.map(({ label, ...input }) => (
          <div class="field">
            <label for={input.name}>{label}</label>
            <input
              id={input.name}
              value={String(values[input.name] ?? "")}
              required
              maxlength={100}
              {...input}
              {...validity(input.name)}
            />
            {problem(input.name)}
          </div>
        ))}
        <div class="field">
          <label for="country">Country</label>
          <select id="country" name="country" autocomplete="country-name" {...validity("country")}>
            {COUNTRIES.map((country) => (
              <option selected={country === values.country}>{country}</option>
            ))}
          </select>
          {problem("country")}
        </div>
        <Checkbox
          name="newsletter"
          label="Newsletter"
          hint="New products, once a month."
          checked={Boolean(values.newsletter)}
        />
        <SaveRow label="Save account" saved={saved} />
      </form>
    </Page>
  );
}
