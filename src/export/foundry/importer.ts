// The parts of the module that are the same in every export.

/** Runs in Foundry. It keeps ids, which importing by hand does not, so that pins and links work. */
export const IMPORTER = `// Offers the GM whatever of this module is not yet in the world.
Hooks.once('ready', async () => {
  if (!game.user.isGM) return;
  const read = async (path) => (await fetch(new URL(path, import.meta.url))).json();
  const { title, documents } = await read('contents.json');
  const missing = documents.filter(({ type, id }) => !game.collections.get(type).has(id));
  if (missing.length === 0) return;
  const wanted = await foundry.applications.api.DialogV2.confirm({
    window: { title },
    content: \`<p>Import \${missing.length} scenes, journal entries and tables? Afterwards you can switch this module off, but keep its folder: the pictures are there.</p>\`,
    rejectClose: false,
  });
  if (!wanted) return;
  for (const { type, file, folder: name } of missing) {
    const folder =
      game.folders.find((each) => each.type === type && each.name === name) ??
      (await CONFIG.Folder.documentClass.create({ name, type }));
    await CONFIG[type].documentClass.create({ ...(await read(file)), folder: folder.id }, { keepId: true });
  }
  ui.notifications.info('Imported.');
});
`;

export const readMe = (id: string, version: number): string => `A module for Foundry VTT ${version}, made by Fellmark.

1. Put this folder in Foundry's Data/modules, and keep its name: ${id}
2. Restart Foundry, open your world, and switch the module on under Manage Modules.
3. Answer Yes when it offers to import.

To import one thing by hand instead, do step 1, create a blank scene, journal entry or table, right-click it, choose
Import Data, and pick its file from scenes, journal or tables. Pins and links do not survive that.

This export follows Foundry's published data formats, but has not been tried in a running Foundry.
`;
