extends Node2D
## Shows news on its way: a letter flies from teller to listener, and a ring spreads round a witness.

## How long each is shown, in seconds.
const FLIGHT := 1.6
const GOLD := Color("ffd866")


class Passage:
	var teller: Node2D
	var listener: Node2D
	var progress := 0.0


var _passages: Array[Passage] = []

@onready var _world: WhereforeWorld = %World


func _ready() -> void:
	_world.learned.connect(_on_learned)


func _process(delta: float) -> void:
	for passage in _passages:
		passage.progress += delta / FLIGHT
	_passages.assign(_passages.filter(func(passage: Passage) -> bool: return passage.progress < 1))
	queue_redraw()


func _on_learned(who: String, _news: int, teller: String) -> void:
	var passage := Passage.new()
	passage.listener = _body(who)
	passage.teller = _body(teller)
	if passage.listener != null:
		_passages.append(passage)


func _body(id: String) -> Node2D:
	var character := _world.character(id)
	return null if character == null else character.get_parent() as Node2D


func _draw() -> void:
	for passage in _passages:
		var end := passage.listener.position + Vector2(0, -22)
		if passage.teller == null:
			draw_arc(end, 26 + 22 * passage.progress, 0, TAU, 32, Color(GOLD, 1 - passage.progress), 3, true)
			continue
		var start := passage.teller.position + Vector2(0, -22)
		var point := start.lerp(end, smoothstep(0, 1, passage.progress))
		draw_dashed_line(start.move_toward(point, 26), point, GOLD, 2, 7)
		draw_rect(Rect2(point - Vector2(12, 8), Vector2(24, 16)), GOLD)
		draw_polyline([point + Vector2(-12, -8), point + Vector2(0, 2), point + Vector2(12, -8)], Color("7a5a12"), 1.5, true)
