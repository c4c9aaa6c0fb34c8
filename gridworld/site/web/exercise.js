// The page of one exercise.

const work = new Work(data.name, `${data.name}.py`, { code: data.starter, input: data.input });
// An answer may lean on the student's other files, as it can in a folder.
const others = () => Object.fromEntries(data.names.flatMap(name => {
  const saved = store.get(`work:${name}`);
  return saved ? [[`${name}.py`, saved.code]] : [];
}));
const desk = new Desk(work, () => ({ exercise: data.exercise, others: others() }));
desk.onReply = (job, { passed, mistake }, { code }) => {
  if (job === "check" && passed !== undefined) store.set(`checked:${data.name}`, { passed, mistake, code });
};

part("typed").open = Boolean(data.input);
const next = data.names[data.names.indexOf(data.name) + 1];
if (next) Object.assign(part("next"), { href: `${next}.html`, textContent: `Next: ${next}`, hidden: false });
