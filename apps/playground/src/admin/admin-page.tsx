import { Checkbox, SaveRow } from "../pages/form-parts.tsx";
import { CsrfField, Intro, Page, type PageContext } from "../pages/layout.tsx";
import { PROFILES, type ProfileName, type Settings } from "./settings.ts";

interface Props {
  context: PageContext;
  settings: Settings;
  tools: { name: string; description: string }[];
  saved: boolean;
}

export function AdminPage({ context, settings, tools, saved }: Props) {
  return (
    <Page context={context} title="Admin settings">
      <Intro title="Admin settings">
        <p>Decide what agents may do in this shop. Changes apply at once, with no restart.</p>
      </Intro>
      <form class="settings" method="post" action="/admin">
        <CsrfField session={context.session} />
        <fieldset class="panel server-tools">
          <legend>Server tools</legend>
          <p class="hint">An exposed tool is offered on every page and in both chats.</p>
          <Checkbox
            name="exposeAll"
            label="Expose all server tools"
            hint="Also any that are added later."
            checked={settings.exposeAll}
          />
          <div class="choices">
            {tools.map(({ name, description }) => (
              <Checkbox
                name="exposed"
                value={name}
                label={name}
                hint={description}
                checked={settings.exposed.includes(name)}
              />
            ))}
          </div>
        </fieldset>
        <Profile name="default" settings={settings} />
        <Profile name="support" settings={settings} />
        <fieldset class="panel">
          <legend>Frames</legend>
          <Checkbox
            name="listPartner"
            label="List the partner's origin"
            hint="Agents may use the tool that the courier's frame shares. Needs native WebMCP."
            checked={settings.listPartner}
          />
        </fieldset>
        <SaveRow label="Save settings" saved={saved} />
      </form>
    </Page>
  );
}

function Profile({ name, settings }: { name: ProfileName; settings: Settings }) {
  const { allowPageTools, allowConsequentialPageTools } = settings.profiles[name];
  return (
    <fieldset class="panel">
      <legend>{PROFILES[name].title}</legend>
      <p class="hint">
        {PROFILES[name].place}, profile <code>{name}</code>.
      </p>
      <Checkbox
        name={`${name}.allowPageTools`}
        label="Allow page tools"
        hint="The model may use the tools of the open page."
        checked={allowPageTools}
      />
      <Checkbox
        name={`${name}.allowConsequentialPageTools`}
        label="Allow consequential page tools"
        hint="Tools such as placing an order run without asking the user."
        checked={allowConsequentialPageTools}
      />
    </fieldset>
  );
}
