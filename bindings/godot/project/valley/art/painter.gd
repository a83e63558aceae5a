extends Node2D
## Shapes with soft edges. All of the game's art is drawn with these.

const INK := Color("3a2c20")
const SHADOW := Color(0.12, 0.16, 0.08, 0.24)

## Draws larger. A node's own scale would blur the edges.
var zoom := 1.0


func shape(points: PackedVector2Array, colour: Color, edge := Color.TRANSPARENT) -> void:
	draw_colored_polygon(Transform2D.IDENTITY.scaled(Vector2.ONE * zoom) * points, colour)
	if colour.a == 1 or edge.a > 0:
		line(points + PackedVector2Array([points[0]]), edge if edge.a > 0 else colour, 1 / sqrt(zoom))


func line(points: PackedVector2Array, colour: Color, width: float) -> void:
	draw_polyline(Transform2D.IDENTITY.scaled(Vector2.ONE * zoom) * points, colour, width * zoom, true)


func outlined(points: PackedVector2Array, colour: Color) -> void:
	shape(points, colour, colour.darkened(0.45))


func block(area: Rect2, colour: Color) -> void:
	outlined(
		[area.position, Vector2(area.end.x, area.position.y), area.end, Vector2(area.position.x, area.end.y)], colour
	)


func oval(middle: Vector2, radii: Vector2, colour: Color, edge := Color.TRANSPARENT, wobble := 0.0) -> void:
	var points := PackedVector2Array()
	var count := clampi(int(radii.x * zoom * 0.9), 12, 56)
	for step in count:
		var angle := TAU * step / count
		var swell := 1 + wobble * (sin(angle * 3 + middle.x) + 0.6 * sin(angle * 7 + middle.y))
		points.append(middle + Vector2.from_angle(angle) * radii * swell)
	shape(points, colour, edge)


func dot(middle: Vector2, radius: float, colour: Color) -> void:
	draw_circle(middle * zoom, radius * zoom, colour, true, -1, true)


func stroke(from: Vector2, to: Vector2, colour: Color, width := 1.0) -> void:
	draw_line(from * zoom, to * zoom, colour, width * zoom, true)


func caption(text: String, middle: Vector2, size: int, colour: Color) -> void:
	var start := middle - Vector2(120, 0)
	draw_string_outline(ThemeDB.fallback_font, start, text, HORIZONTAL_ALIGNMENT_CENTER, 240, size, 5, Color(INK, 0.75))
	draw_string(ThemeDB.fallback_font, start, text, HORIZONTAL_ALIGNMENT_CENTER, 240, size, colour)


## For what must be read by night too.
static func undimmed() -> CanvasItemMaterial:
	var made := CanvasItemMaterial.new()
	made.light_mode = CanvasItemMaterial.LIGHT_MODE_UNSHADED
	return made
