extends Area2D
## Anyone who walks about. It is an area so that the places' witness areas notice it.

const Figure := preload("../art/figure.gd")
const Land := preload("../land.gd")

var id := ""
var world: WhereforeWorld
var figure := Figure.new()

var _way := PackedVector2Array()


func _ready() -> void:
	var outline := CollisionShape2D.new()
	outline.shape = CircleShape2D.new()
	monitoring = false
	add_child(outline)
	figure.dress(world, id)
	add_child(figure)


func is_walking() -> bool:
	return not _way.is_empty()


func head_for(point: Vector2) -> void:
	_way = Land.way(position, point)


func turn_to(point: Vector2) -> void:
	figure.facing = clampf((point.x - position.x) / 20, -1, 1)


## Goes this many pixels along its way.
func _walk(distance: float) -> void:
	var start := position
	while distance > 0 and is_walking():
		var step := position.distance_to(_way[0])
		position = position.move_toward(_way[0], distance)
		if step <= distance:
			_way.remove_at(0)
		distance -= step
	_animate(position - start)


func _animate(moved: Vector2) -> void:
	figure.stride = 0.0 if moved == Vector2.ZERO else figure.stride + minf(moved.length() / 9, 0.7)
	if moved != Vector2.ZERO:
		figure.facing = moved.normalized().x
