// Asks before a button that destroys something, and lets a double click submit only once.
let submitted = false;

addEventListener('pageshow', () => { submitted = false; });

addEventListener('submit', event => {
  const question = event.submitter?.dataset.confirm;
  if (submitted || (question && !confirm(question))) {
    event.preventDefault();
    return;
  }
  submitted = true;
  // The visitor may stop the page from loading, and try again.
  setTimeout(() => { submitted = false; }, 5000);
});
