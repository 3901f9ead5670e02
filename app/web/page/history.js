/* exported connectHistory, currentFragment */

/** A plain address stays plain until something changes, but its entry knows what was on show. */
function currentFragment() {
  return location.hash.slice(1) || (typeof history.state === "string" ? history.state : "");
}

/**
 * The address bar, Back and Forward.
 * @param {Program} program
 */
function connectHistory(program) {
  // Safari refuses more than 100 changes in 30 seconds. So they are paid for, out of a small store.
  const [mostCredit, millisecondsEach] = [20, 400];
  let credit = mostCredit;
  let paidAt = performance.now();
  let timer = 0;
  let isFirst = true;
  /** @type {string | null} */
  let waiting = null;

  /**
   * @param {string} fragment
   * @param {boolean} isNew
   */
  function write(fragment, isNew) {
    const address = location.href.split("#")[0] + (isFirst && !location.hash && !isNew ? "" : `#${fragment}`);
    try {
      // In a frame, Back belongs to the course's page.
      if (isNew && window === parent) history.pushState(fragment, "", address);
      else history.replaceState(fragment, "", address);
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

  program.followers.push(({address}) => {
    if (address) {
      credit = Math.min(mostCredit, credit + (performance.now() - paidAt) / millisecondsEach);
      paidAt = performance.now();
      if (address.isNewPlace) {
        flush();
        write(address.fragment, true);
      } else {
        if (waiting === null) timer = setTimeout(flush, millisecondsEach);
        waiting = address.fragment;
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
