extends Node2D
## Puts up whatever people can walk behind, and a witness area for each place.

const Building := preload("building.gd")
const Land := preload("../land.gd")
const Prop := preload("prop.gd")

## Trees keep off the fields.
const FIELDS: Array[Rect2] = [Rect2(20, 860, 310, 290), Rect2(920, 900, 350, 200), Rect2(1530, 60, 660, 480)]

var _buildings: Array[Building] = []
var _chance := RandomNumberGenerator.new()

@onready var _world: WhereforeWorld = %World


func _ready() -> void:
	_chance.seed = 12
	for place: String in Land.YARDS:
		_add_place(place)
	_plant()
	_world.restarted.connect(_look_for_fires)
	_world.happened.connect(func(_news: int) -> void: _look_for_fires())


func light_lamps(are_lit: bool) -> void:
	for building in _buildings:
		if building.is_lit != are_lit:
			building.is_lit = are_lit
			building.queue_redraw()


func _look_for_fires() -> void:
	for building in _buildings:
		if building.is_burnt != (_world.attribute(building.place, "burnt") == true):
			building.is_burnt = not building.is_burnt
			building.queue_redraw()


func _add_place(place: String) -> void:
	var outline := CollisionShape2D.new()
	outline.shape = RectangleShape2D.new()
	(outline.shape as RectangleShape2D).size = Land.YARD * 2 + Vector2(50, 50)
	var area := WhereforeWitnessArea2D.new()
	area.place = place
	area.position = Land.YARDS[place]
	area.add_child(outline)
	add_child(area)
	if not place in Land.OPEN_GROUND:
		var building := Building.new()
		building.place = place
		building.position = Land.YARDS[place] + Land.DOORSTEP
		add_child(building)
		_buildings.append(building)


func _add(kind: String, foot: Vector2) -> void:
	var prop := Prop.new()
	prop.kind = kind
	prop.variety = _chance.randf()
	prop.position = foot
	add_child(prop)


func _plant() -> void:
	for foot: Vector2 in [
		Vector2(-170, -110),
		Vector2(-80, -120),
		Vector2(10, -115),
		Vector2(100, -120),
		Vector2(185, -95),
		Vector2(-125, -190),
		Vector2(-35, -200),
		Vector2(55, -195),
		Vector2(145, -190),
		Vector2(190, 10),
		Vector2(-130, 165),
		Vector2(-40, 175),
		Vector2(55, 170),
		Vector2(150, 150)
	]:
		_add("apple", Land.YARDS.orchard + foot)
	for sheep in 13:
		_add(
			"sheep",
			(
				Land.YARDS.pasture
				+ Vector2.from_angle(sheep * 0.42 - 2.5) * Vector2(1.5, 1) * _chance.randf_range(105, 150)
			)
		)
	for post in 13:
		_add("fence", Land.YARDS.pasture + Vector2(-250 + post * 42, -185))
		_add("fence", Land.YARDS.pasture + Vector2(-250 + post * 42, 205))

	for column in range(20, int(Land.SIZE.x) + 560, 74):
		for row in range(40, int(Land.SIZE.y) + 70, 66):
			var foot := Vector2(column, row) + Vector2(_chance.randf_range(-26, 26), _chance.randf_range(-22, 22))
			var from_edge := minf(minf(foot.x, Land.SIZE.x - foot.x), minf(foot.y - 30, Land.SIZE.y + 40 - foot.y))
			var is_wanted := _chance.randf() < (0.85 if from_edge < 110 else 0.24)
			if (
				is_wanted
				and Land.is_wild(foot)
				and not FIELDS.any(func(field: Rect2) -> bool: return field.has_point(foot))
			):
				_add(
					"bush" if _chance.randf() < 0.2 else "pine" if foot.y < _chance.randf_range(200, 800) else "oak",
					foot
				)
