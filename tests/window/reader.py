"""Prints what has the focus whenever it or its value changes, through the library that Orca uses."""

import pyatspi


def value(node: pyatspi.Accessible) -> str:
    interfaces = pyatspi.listInterfaces(node)
    if "Value" in interfaces:
        return f" = {node.queryValue().currentValue:g}"
    return f" = {node.queryText().getText(0, -1)}" if "Text" in interfaces else ""


def speak(event: pyatspi.Atspi.Event) -> None:
    node = event.source
    if node.getState().contains(pyatspi.STATE_FOCUSED):
        print(f"{node.getRoleName()}: {node.name}{value(node)}", flush=True)


for kind in ["state-changed:focused", "property-change", "text-changed"]:
    pyatspi.Registry.registerEventListener(speak, f"object:{kind}")
print("listening", flush=True)
pyatspi.Registry.start()
