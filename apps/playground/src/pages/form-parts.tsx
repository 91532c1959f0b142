export function Checkbox(props: {
  name: string;
  value?: string;
  checked: boolean;
  label: string;
  hint?: string;
}) {
  const { label, hint, ...input } = props;
  const id = [input.name, input.value].filter(Boolean).join("-");
  return (
    <div class="checkbox">
      <input type="checkbox" id={id} aria-describedby={hint && `${id}-hint`} {...input} />
      <label for={id}>{label}</label>
      {hint && (
        <p id={`${id}-hint`} class="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export function SaveRow({ label, saved }: { label: string; saved: boolean }) {
  return (
    <div class="row save">
      <button type="submit" class="primary">
        {label}
      </button>
      {saved && (
        <output id="saved" class="saved">
          Saved.
        </output>
      )}
    </div>
  );
}
