"""A small window from which the file named on the command line can be dragged, as from a file manager."""

import pathlib
import sys

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0"})
from gi.repository import Gdk, Gtk

uri = pathlib.Path(sys.argv[1]).as_uri()
handle = Gtk.Button()
handle.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
handle.drag_source_add_uri_targets()
handle.connect("drag-data-get", lambda _widget, _context, data, *_: data.set_uris([uri]))
handle.connect("drag-end", Gtk.main_quit)
window = Gtk.Window(title="drag-source", default_width=120, default_height=120, child=handle)
window.show_all()
Gtk.main()
