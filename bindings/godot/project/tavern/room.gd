extends Node2D
## The floor plan: the bar on the left, the market square on the right, and a door between them.

const BAR := Rect2(30, 30, 690, 570)
const SQUARE := Rect2(740, 30, 382, 570)
const DOOR := Rect2(660, 310, 140, 100)
const COUNTER := Rect2(60, 196, 250, 30)
const WELL := Vector2(1040, 150)
## How far a person's middle stays from a wall, in pixels.
const MARGIN := 24.0


## The id of the place that a point lies in.
static func place_at(point: Vector2) -> String:
	return "bar" if point.x < DOOR.get_center().x else "square"


static func is_floor(point: Vector2) -> bool:
	if COUNTER.grow(MARGIN / 2).has_point(point) or point.distance_to(WELL) < 50:
		return false
	return [BAR, SQUARE, DOOR].any(func(area: Rect2) -> bool: return area.grow(-MARGIN).has_point(point))


func _draw() -> void:
	draw_rect(BAR.grow(14), Color("2e2019"))
	for row in 19:
		var plank := Rect2(BAR.position + Vector2(0, row * 30), Vector2(BAR.size.x, 29))
		draw_rect(plank, Color("6f4e37").darkened(0.04 * (row * 7 % 3)))
		for joint in range(60 + row * 130 % 210, int(BAR.size.x), 230):
			draw_line(plank.position + Vector2(joint, 0), plank.position + Vector2(joint, 29), Color("4b3425"))

	draw_rect(SQUARE, Color("3a403f"))
	for row in 19:
		for column in 10:
			var stone := Rect2(SQUARE.position + Vector2(column * 42 - row % 2 * 20, row * 30), Vector2(40, 28))
			draw_rect(stone.intersection(SQUARE), Color("565e5c").darkened(0.04 * ((row * 5 + column * 3) % 4)))
	draw_rect(Rect2(BAR.end.x, DOOR.position.y, SQUARE.position.x - BAR.end.x, DOOR.size.y), Color("8a7a62"))

	draw_rect(Rect2(COUNTER.position + Vector2(0, 8), COUNTER.size), Color("3b281c"))
	draw_rect(COUNTER, Color("a9794d"))
	for glass in 5:
		draw_circle(COUNTER.position + Vector2(150 + glass * 20, 14), 5, Color("d7ecef"))
	for barrel in 3:
		draw_circle(Vector2(62, 62 + barrel * 44), 21, Color("3b281c"))
		draw_circle(Vector2(62, 62 + barrel * 44), 16, Color("96673d"))
	draw_circle(WELL, 36, Color("8b918e"))
	draw_circle(WELL, 25, Color("24435c"))

	_draw_title("THE BAR", BAR)
	_draw_title("THE SQUARE", SQUARE)


func _draw_title(title: String, area: Rect2) -> void:
	var start := area.position + Vector2(0, 24)
	draw_string(ThemeDB.fallback_font, start, title, HORIZONTAL_ALIGNMENT_CENTER, area.size.x, 16, Color(1, 1, 1, 0.35))
