/**
 * Runs in the page. Sets every key that a schema has, in each of its forms, through the controls
 * alone, and checks each in the file on disk. Gives the paths that it set.
 */
export async function fillEveryKey({ schema, file }) {
  const done = [];
  const byId = (id) => document.getElementById(id);
  const need = (element, what) => element ?? assert(false, `there is no ${what}`);
  const assert = (truth, message) => {
    if (!truth) throw new Error(message);
  };
  const sampleFor = (control, text) => (control.type === "date" ? "2037-03-04" : text);
  const sign = document.querySelector(".saving");
  const saved = () => sign.dataset.state === "saved" || new Promise((resolve) => {
    const watcher = new MutationObserver(() =>
      sign.dataset.state === "saved" && resolve(watcher.disconnect()));
    watcher.observe(sign, { attributes: true });
  });
  const onDisk = async (path) => path.split("/").slice(1).reduce((value, step) => value?.[step],
    (await (await fetch(`/api/layout?path=${file}`)).json()).values);

  function alternatives(own) {
    if (own.$ref) return alternatives(schema.definitions[own.$ref.split("/").at(-1)]);
    const inner = own.anyOf ?? own.allOf ?? own.oneOf;
    if (inner) return inner.flatMap(alternatives);
    if (own.enum || own.type === "boolean") return [{ words: own.enum ?? [true, false] }];
    // A bare 0 is a length that needs no unit, and is typed like any other.
    if ("const" in own) return own.const === 0 ? [] : [{ words: [own.const] }];
    const kinds = [own.type].flat().map((type) => ({ object: "group", array: "list" })[type]);
    return [...new Set(kinds)].map((kind = "text") => ({ ...own, kind }));
  }

  async function enter(control, value) {
    for (let fold = control; fold; fold = fold.parentElement)
      if (fold.matches("details")) fold.open = true;
    assert(control.checkVisibility() && !control.disabled, `${control.id} cannot be reached`);
    if (control.matches("button, [type=checkbox]")) control.click();
    else control.value = value;
    if (control.matches("select, textarea, [type=text], [type=date]")) {
      assert(control.value === value, `${control.id} does not offer ${value}`);
      control.dispatchEvent(new Event(control.matches("select") ? "change" : "input"));
    }
    await saved();
  }

  async function expect(path, value) {
    const found = await onDisk(path);
    assert(found === value, `${path} is ${JSON.stringify(found)} in the file, and not ${value}`);
    done.push(path);
  }

  function offersAll(menu, words) {
    const missing = words.filter((word) => ![...menu.options].some((it) => it.value === `${word}`));
    assert(missing.length === 0, `${menu.id} lacks ${missing}`);
  }

  async function fillGroup(group, path, id) {
    for (const [key, own] of Object.entries(group.properties ?? {}))
      await fill(own, `${path}/${key}`);
    if (group.properties && !group.additionalProperties) return;
    const name = need(byId(`${id}:new`), `way to add to ${path}`);
    const key = (name.value = sampleFor(name, "extra"));
    await enter(name.nextElementSibling);
    await fill({ ...group.additionalProperties }, `${path}/${key}`);
  }

  async function fillItem(item, path) {
    const word = item.words && `${item.words.at(-1)}`;
    const adder = need(byId(`add${path}`), `way to add to ${path}`);
    if (item.words) offersAll(adder, item.words);
    await enter(adder, word ?? `…${item.kind}`);
    const at = `${path}/${(await onDisk(path)).length - 1}`;
    await (word ? expect(at, word) : fillKind(item, at, `field${at}`));
  }

  async function fillList(list, path, id) {
    for (const item of alternatives(list.items)) {
      const boxes = item.words?.map((word) => byId(`${id}:${word}`));
      if (boxes?.[0]) {
        for (const word of item.words)
          if (!need(byId(`${id}:${word}`), `box for ${word}`).checked)
            await enter(byId(`${id}:${word}`));
        await expect(`${path}/${boxes.length - 1}`, item.words.at(-1));
      } else {
        await fillItem(item, path);
      }
    }
  }

  async function fillKind(own, path, id) {
    if (own.kind === "group") return fillGroup(own, path, id);
    if (own.kind === "list") return fillList(own, path, id);
    if (own["x-joins"]) {
      const boxes = [...document.querySelectorAll(`[type=checkbox][id^="${id}:"]`)];
      await enter(need(boxes[0], `box for ${path}`));
      return expect(path, [boxes[0], boxes.at(-1)].map((box) => box.id.slice(id.length + 1))
        .join(own["x-joins"]));
    }
    const text = sampleFor(need(byId(id), `field for ${path}`), "7x");
    await enter(byId(id), text);
    await expect(path, text);
  }

  async function fill(keySchema, path) {
    for (const own of alternatives(keySchema)) {
      const id = `field${path}`;
      const menu = byId(id)?.matches("select") ? byId(id) : null;
      if (own.words) {
        offersAll(need(menu, `menu for ${path}`), own.words);
        await enter(menu, `${own.words.at(-1)}`);
        await expect(path, `${own.words.at(-1)}`);
      } else {
        if (menu) await enter(menu, `…${own.kind}`);
        await fillKind(own, path, menu ? `${id}:${own.kind}` : id);
      }
    }
  }

  // Thousands of frames would be painted, which is most of the cost.
  document.body.style.opacity = "0";
  for (const [key, own] of Object.entries(schema.properties)) {
    const entry = () => document.querySelector(`[data-path="/${key}"]`);
    for (const tab of document.querySelectorAll("[role=tab]")) if (!entry()) tab.click();
    await fill(own, `/${key}`);
  }
  return done;
}
