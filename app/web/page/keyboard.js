// Passes keys and typed text to the program.
/* exported connectKeyboard */

/**
 * Keys, and the unseen field through which soft keyboards and input methods type.
 * @param {Program} program
 */
function connectKeyboard(program) {
  const field = /** @type {HTMLTextAreaElement} */ (element("typing"));
  const padding = "_".repeat(64);  // Backspace needs something to erase.
  let before = "";
  let isTyping = false;
  const refill = () => {
    field.value = before = padding;
    field.setSelectionRange(padding.length, padding.length);
  };
  const focus = () => {
    const target = isTyping ? field : program.canvas;
    if (document.activeElement === target) return;
    refill();
    target.focus({preventScroll: !isTyping});
  };

  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    addEventListener(type, event => {
      if (event.isComposing || event.keyCode === 229) return;
      const {key = "", code = "", repeat} = event;
      if (!program.send({type, key, code, repeat, ...modifiersOf(event)})) return;
      event.preventDefault();
      if (!repeat) program.react();
    });
  }
  // A soft keyboard rewrites whole words, so the change is found by comparing.
  field.addEventListener("input", event => {
    const [old, now] = [[...before], [...field.value]];
    let same = 0;
    while (same < old.length && old[same] === now[same]) ++same;
    program.send({type: "typed", erased: old.length - same, typed: now.slice(same).join("")});
    before = field.value;
    if (!(/** @type {InputEvent} */ (event)).isComposing && now.length < 8) refill();
    program.react();
  });
  for (const type of ["focus", "blur"]) {
    addEventListener(type, () => program.send({type: "focus", hasFocus: type === "focus"}));
  }
  // A tap also brings back a soft keyboard that was put away.
  program.canvas.addEventListener("pointerup", focus);

  program.listeners.push(frame => {
    if (frame.typing) {
      field.style.left = `${frame.typing.x / devicePixelRatio}px`;
      field.style.top = `${frame.typing.y / devicePixelRatio}px`;
    }
    if (isTyping === Boolean(frame.typing)) return;
    isTyping = !isTyping;
    if (document.hasFocus()) focus();
  });
  if (window === parent) focus();
}
