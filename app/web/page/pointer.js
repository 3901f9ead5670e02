// Passes the mouse and touches to the program.
/* exported connectPointer, modifiersOf */

/**
 * @param {MouseEvent | KeyboardEvent} event
 * @returns {Modifiers}
 */
function modifiersOf(event) {
  return {control: event.ctrlKey, shift: event.shiftKey, alt: event.altKey, meta: event.metaKey};
}

/**
 * The mouse, the wheel, fingers and pens.
 * @param {Program} program
 */
function connectPointer(program) {
  const canvas = program.canvas;
  for (const action of ["down", "move", "up", "cancel", "leave"]) {
    canvas.addEventListener(`pointer${action}`, anyEvent => {
      const event = /** @type {PointerEvent} */ (anyEvent);
      const box = canvas.getBoundingClientRect();
      if (action === "down") canvas.setPointerCapture(event.pointerId);
      if (action === "down" && !document.hasFocus()) canvas.focus({preventScroll: true});
      program.send({
        type: "pointer", action, id: event.pointerId, isTouch: event.pointerType !== "mouse", buttons: event.buttons,
        x: (event.clientX - box.left) * devicePixelRatio, y: (event.clientY - box.top) * devicePixelRatio,
        time: event.timeStamp, ...modifiersOf(event),
      });
      if (action === "up") program.react();
    });
  }
  // Left to the browser, these would take the focus from the field that is being typed into.
  for (const type of ["mousedown", "touchend", "contextmenu"]) {
    canvas.addEventListener(type, event => event.cancelable && event.preventDefault());
  }
  canvas.addEventListener("wheel", event => {
    // A touchpad's pinch comes as Ctrl and small steps. Large ones are the browser's zoom.
    if (event.ctrlKey && Math.abs(event.deltaY) >= 50) return;
    // On a course's page, the wheel scrolls that page until the program is clicked.
    if (window !== parent && !document.hasFocus()) return;
    event.preventDefault();
    const notch = event.ctrlKey ? 18 : [100, 3, 1][event.deltaMode];
    program.send({type: "wheel", x: -event.deltaX / notch, y: -event.deltaY / notch});
  }, {passive: false});
  program.listeners.push(frame => { canvas.style.cursor = frame.cursor; });
}
