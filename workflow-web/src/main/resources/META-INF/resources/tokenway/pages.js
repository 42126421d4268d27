// The pages work without this script, which only makes them more comfortable.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// Asks before a button that destroys something, and lets a double click submit only once.
let submitted = false;
addEventListener('pageshow', () => { submitted = false; });
addEventListener('submit', event => {
  const question = event.submitter?.dataset.confirm;
  if (event.target.method !== 'post') {
    return;
  } else if (submitted || (question && !confirm(question))) {
    event.preventDefault();
    return;
  }
  submitted = true;
  keepDrafts(event.submitter?.dataset.leavesInput ? null : event.target);
  // The visitor may stop the page from loading, and try again.
  setTimeout(() => { submitted = false; }, 5000);
});

// Commenting, attaching or claiming loads the page afresh, which must not lose what else was typed.
const DRAFTS = 'tokenway-drafts';
const drafts = () => all('form[method=post] :is(textarea, select, input:is([type=text], [type=date], [type=email], [type=radio]))[id]');
const stateOf = input => input.type === 'radio' ? 'checked' : 'value';
const isTouched = input => input.type === 'radio' ? input.checked && !input.defaultChecked
  : input.value !== (input.defaultValue ?? input.querySelector('[selected]')?.value ?? input.options[0]?.value);

function keepDrafts(sentForm) {
  const wasRefused = document.querySelector('header').dataset.posted === 'true';
  const values = drafts()
    .filter(input => input.form !== sentForm && (isTouched(input) || (wasRefused && input.form.querySelector('.problem'))))
    .map(input => [input.id, input[stateOf(input)]]);
  sessionStorage.setItem(DRAFTS, JSON.stringify({ page: location.pathname + location.search, values }));
}

function restoreDrafts() {
  const kept = JSON.parse(sessionStorage.getItem(DRAFTS));
  sessionStorage.removeItem(DRAFTS);
  const values = new Map(kept?.page === location.pathname + location.search ? kept.values : []);
  drafts().filter(input => values.has(input.id)).forEach(input => { input[stateOf(input)] = values.get(input.id); });
}

// Tells the server the browser's time zone. Signing in comes first, so a reload is rare.
function shareTimeZone({ root, posted }) {
  const cookie = 'tokenway-zone=' + encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
  const isSet = () => document.cookie.split('; ').includes(cookie);
  if (!isSet()) {
    document.cookie = `${cookie}; path=${root}; max-age=31536000; samesite=lax${location.protocol === 'https:' ? '; secure' : ''}`;
    if (isSet() && posted === 'false' && document.querySelector('.session')) {
      location.reload();
    }
  }
}

// Lets a screen reader say each field's hint and problem, and goes to the first problem.
function describeFields() {
  all('.field').forEach((field, number) => {
    const remarks = all('.hint, .problem', field);
    remarks.forEach((remark, index) => { remark.id = `remark-${number}-${index}`; });
    all('input, select, textarea', field).filter(() => remarks.length).forEach(input => {
      input.setAttribute('aria-describedby', remarks.map(remark => remark.id).join(' '));
      input.setAttribute('aria-invalid', field.querySelector('.problem') !== null);
    });
  });
  all('details[data-open=true]').forEach(details => { details.open = true; });
  document.querySelector('[aria-invalid=true]')?.focus();
}

function suggestPeople(input) {
  input.addEventListener('input', async () => {
    const typed = input.value;
    const answer = await fetch(input.dataset.suggest + encodeURIComponent(typed), { redirect: 'manual' });
    if (answer.ok && typed === input.value) {
      input.list.replaceChildren(...(await answer.json()).map(person => new Option('', person)));
    }
  });
}

function tickTogether(master) {
  const boxes = all(`input[name=${master.dataset.ticks}]`);
  boxes.forEach(box => { box.checked = (master.dataset.ticked ?? '').split(' ').includes(box.value); });
  master.addEventListener('change', () => boxes.forEach(box => { box.checked = master.checked; }));
}

// The server would drop such a request whole, with all else that was typed.
function refuseHugeFiles(input) {
  input.addEventListener('change', () => input.setCustomValidity(input.files[0]?.size > 60 << 20 ? input.dataset.tooLarge : ''));
}

async function followProgress(shown) {
  await new Promise(resolve => setTimeout(resolve, 500));
  const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), 'text/html');
  const latest = page.getElementById('progress');
  if (latest?.dataset.running === 'true') {
    shown.replaceWith(latest);
    followProgress(latest);
  } else {
    location.replace(location.href);
  }
}

addEventListener('DOMContentLoaded', () => {
  shareTimeZone(document.querySelector('header').dataset);
  describeFields();
  all('[data-suggest]').forEach(suggestPeople);
  all('[data-ticks]').forEach(tickTogether);
  all('[data-too-large]').forEach(refuseHugeFiles);
  restoreDrafts();
  all('#progress[data-running=true]').forEach(followProgress);
});
