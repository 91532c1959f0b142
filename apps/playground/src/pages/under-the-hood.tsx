export interface Partner {
  origin: string;
  /** Whether the origin is in `pageToolOrigins`. */
  listed: boolean;
}

export function UnderTheHood({ partner }: { partner: Partner }) {
  return (
    <section class="hood" aria-labelledby="hood-title" data-webmcp-ignore="">
      <h2 id="hood-title">What an agent sees</h2>
      <p class="hint">The inspector shows each tool on this page, and lets you run it yourself.</p>
      <div class="shop">
        <webmcp-inspector />
        <div class="side">
          <div class="panel">
            <h3>
              From <code>getTools()</code>
            </h3>
            <ul id="tools" class="tools" />
            <p class="hint when-empty">This browser lists no tools.</p>
            <template id="tool">
              <li>
                <code data-text="name" />
              </li>
            </template>
          </div>
          <div class="panel">
            <h3>A partner on another origin</h3>
            <iframe src={`${partner.origin}/`} allow="tools" title="Courier, a delivery partner" />
            <p class="hint">
              {partner.listed
                ? "The shop lists this origin, so its agents may use what the frame shares."
                : "The shop does not list this origin, so its agents ignore what the frame shares."}
            </p>
          </div>
        </div>
      </div>
    </section>
  );
}
