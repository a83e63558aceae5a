extends PanelContainer
## A page in the middle of the screen: a title, paragraphs that scroll, and buttons. The clock stops while it shows.

## The most of the text that shows at once, in pixels.
const TALLEST := 460.0

var _title := Label.new()
var _scroll := ScrollContainer.new()
var _body := VBoxContainer.new()
var _buttons := HFlowContainer.new()
var _grid: GridContainer


func _ready() -> void:
	_title.theme_type_variation = &"Title"
	_scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	_scroll.follow_focus = true
	_body.size_flags_horizontal = SIZE_EXPAND_FILL
	_body.add_theme_constant_override(&"separation", 9)
	_scroll.add_child(_body)
	_buttons.add_theme_constant_override(&"h_separation", 8)
	var rows := VBoxContainer.new()
	rows.add_theme_constant_override(&"separation", 12)
	var margin := MarginContainer.new()
	for side: String in ["left", "top", "right", "bottom"]:
		margin.add_theme_constant_override("margin_" + side, 14)
	for row: Control in [_title, _scroll, _buttons]:
		rows.add_child(row)
	margin.add_child(rows)
	add_child(margin)


func _process(_delta: float) -> void:
	if visible:
		_scroll.custom_minimum_size.y = minf(_body.get_combined_minimum_size().y, TALLEST)
		reset_size()
		position = ((get_parent_area_size() - size) / 2 + Vector2(0, 24)).round()


func _input(event: InputEvent) -> void:
	if visible and _grid == null:
		var down := int(event.is_action_pressed(&"ui_down", true)) - int(event.is_action_pressed(&"ui_up", true))
		_scroll.scroll_vertical += down * 60


## [param width] is in pixels.
func begin(title: String, width := 640.0) -> void:
	_title.text = title
	_grid = null
	_scroll.custom_minimum_size.x = width
	_scroll.scroll_vertical = 0
	for part in _body.get_children() + _buttons.get_children():
		part.get_parent().remove_child(part)
		part.queue_free()
	show()


func add_text(text: String, variation := &"") -> Label:
	var label := Label.new()
	label.text = text
	label.theme_type_variation = variation
	label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_body.add_child(label)
	return label


## One of many, in columns within the page.
func add_entry(text: String, pressed: Callable, columns: int) -> Button:
	if _grid == null:
		_grid = GridContainer.new()
		_grid.columns = columns
		_body.add_child(_grid)
	var button := _button(_grid, text, pressed)
	button.size_flags_horizontal = SIZE_EXPAND_FILL
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	return button


## One at the foot of the page.
func add_button(text: String, pressed: Callable) -> void:
	_button(_buttons, text, pressed)


## All the text that it shows.
func words() -> String:
	var labels := [_title] + _body.get_children().filter(func(part: Node) -> bool: return part is Label)
	return "\n".join(labels.map(func(label: Label) -> String: return label.text))


func _button(holder: Container, text: String, pressed: Callable) -> Button:
	var button := Button.new()
	button.text = text
	button.pressed.connect(pressed, CONNECT_DEFERRED)
	holder.add_child(button)
	if _buttons.get_child_count() + (0 if _grid == null else _grid.get_child_count()) == 1:
		button.grab_focus()
	return button
