extends RefCounted
## The theme: ink on parchment.

const INK := Color("3a2c20")
const PAPER := Color("f6edd8")
const ACCENT := Color("a8452a")


static func theme() -> Theme:
	var made := Theme.new()
	made.default_font_size = 16
	var panel := box(PAPER, 12, 6)
	panel.border_color = Color("8a6a48")
	panel.set_border_width_all(2)
	panel.shadow_size = 10
	panel.shadow_color = Color(0, 0, 0, 0.25)
	made.set_stylebox(&"panel", &"PanelContainer", panel)

	for kind: StringName in [&"Label", &"Button", &"LineEdit"]:
		for state: String in ["", "focus_", "hover_", "pressed_", "hover_pressed_"]:
			made.set_color("font_%scolor" % state, kind, INK)
	for state: StringName in [&"normal", &"hover", &"pressed"]:
		made.set_stylebox(state, &"Button", box(Color("ebdfc2") if state == &"normal" else Color("f0cf8a"), 6, 5))
	var focus := box(Color("f0b84a", 0.25), 6, 5)
	focus.border_color = ACCENT
	focus.set_border_width_all(2)
	made.set_stylebox(&"focus", &"Button", focus)
	made.set_stylebox(&"normal", &"LineEdit", box(Color("fffaf0"), 6, 8))
	made.set_stylebox(&"focus", &"LineEdit", focus)
	made.set_color(&"font_placeholder_color", &"LineEdit", Color(INK, 0.55))
	made.set_color(&"caret_color", &"LineEdit", INK)
	made.set_stylebox(&"scroll", &"VScrollBar", box(Color(INK, 0.08), 4, 2))
	for state: StringName in [&"grabber", &"grabber_highlight", &"grabber_pressed"]:
		made.set_stylebox(state, &"VScrollBar", box(Color("8a6a48"), 4, 2))

	for variation: Array in [[&"Title", 30], [&"WhereforeSpeaker", 24], [&"Heading", 18]]:
		made.set_type_variation(variation[0], &"Label")
		made.set_font_size(&"font_size", variation[0], variation[1])
		made.set_color(&"font_color", variation[0], ACCENT)
	made.set_type_variation(&"WhereforeWords", &"Label")
	made.set_font_size(&"font_size", &"WhereforeWords", 19)
	made.set_stylebox(&"normal", &"WhereforeWords", box(Color.TRANSPARENT, 0, 8))
	return made


static func box(colour: Color, radius: int, margin: int) -> StyleBoxFlat:
	var made := StyleBoxFlat.new()
	made.bg_color = colour
	made.set_corner_radius_all(radius)
	made.set_content_margin_all(margin)
	made.content_margin_left = margin * 2
	made.content_margin_right = margin * 2
	return made
