// Keeps the browser's address bar and history in step with the program.
/* exported connectHistory, currentFragment */

/**
 * A history entry's state holds more than its address: the view at a plain address, and a
 * lesson's notes and answers. It holds only for the address that it was written with, since WebKit
 * keeps the state when a script replaces the fragment.
 */
function currentFragment() {
  const {state} = history;
  return state && state.hash === location.hash ? state.ownFragment : location.hash.slice(1);
}

/**
 * The address bar, Back and Forward.
 * @param {Program} program
 */
function connectHistory(program) {
  // Safari refuses more than 100 changes in 30 seconds. So a token bucket limits them.
  const [mostCredit, millisecondsEach] = [20, 400];
  let credit = mostCredit;
  let paidAt = performance.now();
  let timer = 0;
  let isFirst = true;
  /** @type {Entry | null} */
  let waiting = null;

  /**
   * @param {Entry} entry
   * @param {boolean} isNew
   */
  function write({fragment, ownFragment}, isNew) {
    const address = location.href.split("#")[0] + (isFirst && !location.hash && !isNew ? "" : `#${fragment}`);
    const state = {hash: new URL(address).hash, ownFragment};
    try {
      // In a frame, Back belongs to the course's page.
      if (isNew && window === parent) history.pushState(state, "", address);
      else history.replaceState(state, "", address);
    } catch (error) {
      // A sandboxed frame has no history.
    }
    --credit;
  }

  function flush() {
    clearTimeout(timer);
    if (waiting !== null) write(waiting, false);
    waiting = null;
  }

  program.listeners.push(({address}) => {
    if (address) {
      credit = Math.min(mostCredit, credit + (performance.now() - paidAt) / millisecondsEach);
      paidAt = performance.now();
      if (address.isNewPlace) {
        flush();
        write(address, true);
      } else {
        if (waiting === null) timer = setTimeout(flush, millisecondsEach);
        waiting = address;
        if (credit >= 1) flush();
      }
    }
    isFirst = false;
  });
  addEventListener("popstate", () => {
    waiting = null;
    program.send({type: "link", text: currentFragment()});
    program.react();
  });
}
