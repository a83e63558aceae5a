extends RefCounted
## The lie of the land, in pixels, and the way from one point to another.

const SIZE := Vector2(2208, 1472)
const CELL := 32.0

## The middle of each place's yard, where people stand. Its building is just north of that.
const YARDS := {
	weir = Vector2(610, 290),
	granary = Vector2(220, 590),
	mill = Vector2(560, 660),
	bakery = Vector2(450, 1010),
	hayloft = Vector2(230, 1310),
	boathouse = Vector2(640, 1330),
	woolshed = Vector2(1290, 330),
	pasture = Vector2(1850, 300),
	inn = Vector2(1130, 790),
	chapel = Vector2(1540, 700),
	orchard = Vector2(1940, 930),
	forge = Vector2(1560, 1170),
	lane = Vector2(1140, 1250),
}
## Half the width and height of a yard.
const YARD := Vector2(135, 72)
const OPEN_GROUND: Array[String] = ["weir", "pasture", "orchard"]
## From the middle of a yard to the foot of its building's front wall.
const DOORSTEP := Vector2(0, -74)
const FOOTPRINT := Rect2(-90, -84, 180, 80)

const RIVER: Array[Vector2] = [
	Vector2(900, -60),
	Vector2(860, 120),
	Vector2(790, 300),
	Vector2(725, 520),
	Vector2(770, 740),
	Vector2(850, 930),
	Vector2(870, 1110),
	Vector2(830, 1300),
	Vector2(840, 1540),
]
const RIVER_WIDTH := 78.0
const BRIDGES: Array[Vector2] = [Vector2(790, 800), Vector2(778, 336)]
const BRIDGE := Rect2(-82, -30, 164, 60)

const ROADS := [
	[
		Vector2(-40, 800),
		Vector2(300, 790),
		Vector2(560, 780),
		Vector2(790, 800),
		Vector2(1130, 810),
		Vector2(1400, 850),
		Vector2(1700, 900),
		Vector2(1940, 930)
	],
	[Vector2(220, 590), Vector2(240, 700), Vector2(300, 790)],
	[
		Vector2(560, 780),
		Vector2(560, 660),
		Vector2(410, 600),
		Vector2(420, 420),
		Vector2(610, 320),
		Vector2(778, 336),
		Vector2(1020, 370),
		Vector2(1290, 350),
		Vector2(1560, 340),
		Vector2(1780, 310)
	],
	[
		Vector2(560, 780),
		Vector2(620, 900),
		Vector2(520, 1020),
		Vector2(430, 1160),
		Vector2(420, 1310),
		Vector2(230, 1320)
	],
	[Vector2(420, 1310), Vector2(520, 1340), Vector2(640, 1330)],
	[
		Vector2(1290, 350),
		Vector2(1330, 560),
		Vector2(1340, 720),
		Vector2(1320, 840),
		Vector2(1340, 1040),
		Vector2(1380, 1200),
		Vector2(1400, 1520)
	],
	[Vector2(1340, 720), Vector2(1430, 720), Vector2(1540, 700)],
	[Vector2(1140, 1250), Vector2(1280, 1240), Vector2(1380, 1200), Vector2(1560, 1170)],
]

static var _river := smooth(RIVER)
static var _grid := _survey()


## A curve through the points, as many short steps.
static func smooth(points: Array) -> PackedVector2Array:
	var steps := PackedVector2Array()
	var last := points.size() - 1
	for index in last:
		for part in 10:
			var start: Vector2 = points[index]
			steps.append(
				start.cubic_interpolate(
					points[index + 1], points[maxi(index - 1, 0)], points[mini(index + 2, last)], part / 10.0
				)
			)
	steps.append(points[last])
	return steps


static func distance_to(line: PackedVector2Array, point: Vector2) -> float:
	var nearest := INF
	for index in range(0, line.size() - 2, 2):
		nearest = minf(
			nearest, point.distance_to(Geometry2D.get_closest_point_to_segment(point, line[index], line[index + 2]))
		)
	return nearest


static func is_free(point: Vector2) -> bool:
	var cell := _cell(point)
	return _grid.is_in_boundsv(cell) and not _grid.is_point_solid(cell)


## Whether something can be put here without standing on a road, in a yard, in the river or against a building.
static func is_wild(point: Vector2) -> bool:
	for yard: Vector2 in YARDS.values():
		if Rect2(yard - Vector2(165, 200), Vector2(330, 370)).has_point(point):
			return false
	for offset: Vector2 in [Vector2.ZERO, Vector2(0, -40), Vector2(0, -80), Vector2(36, -20), Vector2(-36, -20)]:
		var cell := _cell((point + offset).clamp(Vector2.ZERO, SIZE - Vector2.ONE))
		if _grid.is_point_solid(cell) or _grid.get_point_weight_scale(cell) == 1:
			return false
	return true


## Keeps to the roads where it can. If there is no way there, it goes as near as it can.
static func way(from: Vector2, to: Vector2) -> PackedVector2Array:
	var inside := SIZE - Vector2.ONE
	var points := _grid.get_point_path(
		_cell(from.clamp(Vector2.ZERO, inside)), _cell(to.clamp(Vector2.ZERO, inside)), true
	)
	points = points.slice(1)
	if is_free(to):
		points = points.slice(0, -1)
		points.append(to)
	return points


## Where the one with this number stands in a yard, so that no two stand together.
static func spot(place: String, number: int) -> Vector2:
	return YARDS[place] + Vector2.from_angle(number * 2.4) * YARD * (0.3 + 0.55 * fmod(number * 0.618, 1))


static func _cell(point: Vector2) -> Vector2i:
	return Vector2i((point / CELL).floor())


static func _survey() -> AStarGrid2D:
	var grid := AStarGrid2D.new()
	grid.region = Rect2i(Vector2i.ZERO, SIZE / CELL)
	grid.cell_size = Vector2.ONE * CELL
	grid.offset = grid.cell_size / 2
	grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	grid.update()
	grid.fill_weight_scale_region(grid.region, 2.2)
	for road: Array in ROADS:
		for step in smooth(road):
			for offset: Vector2 in [Vector2(-10, -10), Vector2(10, -10), Vector2(-10, 10), Vector2(10, 10)]:
				if grid.is_in_boundsv(_cell(step + offset)):
					grid.set_point_weight_scale(_cell(step + offset), 1)
	for column in grid.region.size.x:
		for row in grid.region.size.y:
			grid.set_point_solid(Vector2i(column, row), _is_blocked(grid.get_point_position(Vector2i(column, row))))
	return grid


static func _is_blocked(point: Vector2) -> bool:
	for place: String in YARDS:
		if not place in OPEN_GROUND and FOOTPRINT.has_point(point - YARDS[place] - DOORSTEP):
			return true
	var is_bridge := BRIDGES.any(func(bridge: Vector2) -> bool: return BRIDGE.has_point(point - bridge))
	return not is_bridge and absf(point.x - 800) < 170 and distance_to(_river, point) < RIVER_WIDTH / 2 + 8
