extends "painter.gd"
## A person. The face and the stance come from a face driver, and the rest from who they are.

const SKINS: Array[Color] = [Color("f3cfa8"), Color("e5b285"), Color("c58b5e"), Color("f0c19a"), Color("9a6744")]
const HAIRS: Array[Color] = [
	Color("4a3020"), Color("b5652e"), Color("d9b45c"), Color("2b2626"), Color("8d8a86"), Color("7a4a2a")
]
const COATS := {mill_folk = Color("4f7fb0"), hill_folk = Color("b5603c"), congregation = Color("7d6a9c")}
const TRADES: Array[String] = ["priest", "smith", "baker", "miller", "fisher", "shepherd", "gardener", "innkeeper"]

var face: WhereforeFaceDriver
## In radians, for the swing of the legs.
var stride := 0.0
## -1 is left and 1 right.
var facing := 0.0
## `angry`, `fond` or nothing.
var outburst := ""

var _skin := SKINS[0]
var _hair := HAIRS[0]
var _coat := Color("5f8f6a")
var _trade := ""
var _wears_skirt := false
var _has_beard := false


func dress(world: WhereforeWorld, id: String) -> void:
	var number := id.hash()
	_skin = SKINS[number % SKINS.size()]
	_hair = HAIRS[(number >> 4) % HAIRS.size()]
	_wears_skirt = world.particulars(id).pronouns == "she"
	_has_beard = not _wears_skirt and (number >> 2) % 3 == 0
	_coat = Color("5f8f6a")
	_trade = ""
	for tie in world.relations_of(id):
		if tie.kind == "member" and not _coat in [COATS.mill_folk, COATS.hill_folk]:
			_coat = COATS.get(tie.target, _coat)
		if tie.kind in TRADES:
			_trade = tie.kind
	_coat = _coat.lightened((number >> 8) % 4 * 0.07)
	if id == "player":
		_trade = "stranger"
	_coat = {priest = Color("3d3a44"), stranger = Color("39424f")}.get(_trade, _coat)


func _process(_delta: float) -> void:
	if is_visible_in_tree() and get_viewport_rect().grow(100).has_point(get_global_transform_with_canvas().origin):
		queue_redraw()


func _weight(name_of_shape: String) -> float:
	return 0.0 if not is_instance_valid(face) else face.weight(name_of_shape)


func _draw() -> void:
	oval(Vector2(1, 0), Vector2(14, 5), SHADOW)
	for side: int in [-1, 1]:
		var foot := Vector2(side * 4.5, minf(0, side * 3.5 * sin(stride)))
		stroke(Vector2(side * 4.5, -10), foot, INK, 4)
	var shake := 1.5 * sin(Time.get_ticks_msec() / 30.0) if outburst == "angry" else 0.0
	draw_set_transform(Vector2(shake, -1.5 * absf(sin(stride))) * zoom)
	_body()
	draw_set_transform(Vector2(shake, -41 - 1.5 * absf(sin(stride)) - 1.5 * _weight("uprightness")) * zoom)
	_head()
	_features()
	_hat()
	_outburst()


func _body() -> void:
	var hem := Vector2(13, -5) if _wears_skirt or _trade in ["priest", "stranger"] else Vector2(10, -9)
	outlined([Vector2(-7, -31), Vector2(7, -31), Vector2(9, -22), hem, Vector2(-hem.x, hem.y), Vector2(-9, -22)], _coat)
	if _trade in ["baker", "innkeeper", "smith", "miller"]:
		var apron := Color("6b4a30") if _trade == "smith" else Color("f5eddc")
		shape([Vector2(-4, -24), Vector2(4, -24), Vector2(6, hem.y - 1), Vector2(-6, hem.y - 1)], apron)
	elif _trade in ["stranger", "priest"]:
		stroke(Vector2(-7, -28), Vector2(7, -28), Color("d8453a") if _trade == "stranger" else Color.WHITE, 4)
	else:
		stroke(Vector2(-9, -18), Vector2(9, -18), _coat.darkened(0.45), 2)
	var raised := 14.0 if outburst == "angry" else 5 * maxf(_weight("tension"), 0)
	for side: int in [-1, 1]:
		var hand := Vector2(side * (12 + 2 * _weight("openness")), -17 - raised - side * 2 * sin(stride))
		stroke(Vector2(side * 7.5, -28), hand, _coat.darkened(0.15), 3.5)
		dot(hand, 2.4, _skin)


func _head() -> void:
	if _wears_skirt:
		for side: int in [-1, 1]:
			oval(Vector2(side * 11, 5), Vector2(4, 10), _hair, _hair.darkened(0.4))
	oval(Vector2(0, -2), Vector2(13, 12), _hair, _hair.darkened(0.4))
	oval(
		Vector2(facing, 2),
		Vector2(11, 10),
		_skin.lerp(Color("e2694f"), 0.4 if outburst == "angry" else 0.0),
		_skin.darkened(0.3)
	)
	if _has_beard:
		oval(Vector2(facing * 2, 9), Vector2(8, 5), _hair)
	shape(
		[
			Vector2(-11.5, -1),
			Vector2(-9, -9),
			Vector2(0, -12),
			Vector2(9, -9),
			Vector2(11.5, -1),
			Vector2(3, -6.5),
			Vector2(-5, -5.5)
		],
		_hair
	)


## The roots exaggerate, since a faint mood would not show on so small a face.
func _features() -> void:
	var scowl := 1.0 if outburst == "angry" else sqrt(_weight("browDownLeft"))
	var worry := sqrt(_weight("browInnerUp"))
	var across := facing * 2.5
	for side: int in [-1, 1]:
		dot(Vector2(across + side * 4, 2), 1.0 + 0.5 * _weight("eyeWideLeft"), INK)
		stroke(Vector2(across + side * 2, -1.8 + 1.8 * scowl - 2 * worry), Vector2(across + side * 6.5, -2), INK, 0.7)
	var smile := 1.0 if outburst == "fond" else sqrt(_weight("mouthSmileLeft"))
	var curve := 1 + 2.5 * (smile - sqrt(_weight("mouthFrownLeft"))) - 2.2 * scowl
	var mouth := PackedVector2Array()
	for step in range(-3, 4):
		mouth.append(Vector2(across + step, 7.2 + curve * (0.5 - step * step / 9.0)))
	line(mouth, _skin if _has_beard else INK, 0.6 + 1.5 * _weight("jawOpen"))


func _hat() -> void:
	var brim: Variant = {gardener = Color("e3c46c"), stranger = Color("2f3640"), fisher = Color("c9a03f")}.get(_trade)
	if brim != null:
		oval(Vector2(0, -8), Vector2(13 if _trade == "fisher" else 18, 4), brim, brim.darkened(0.4))
		oval(Vector2(0, -12), Vector2(9.5, 6), brim.lightened(0.08), brim.darkened(0.4))
	elif _trade == "baker":
		oval(Vector2(0, -12), Vector2(12, 6), Color("fffaf0"), Color("b9b0a0"), 0.06)
	elif _trade == "shepherd":
		stroke(Vector2(16, 41), Vector2(16, -6), Color("8a6240"), 1.6)
		line(
			[Vector2(16, -6), Vector2(17, -10), Vector2(21, -11), Vector2(24, -8), Vector2(23, -4)],
			Color("8a6240"),
			1.6
		)


func _outburst() -> void:
	if outburst == "angry":
		for ray: float in [-2.5, -2.1, -1.0, -0.6]:
			stroke(Vector2.from_angle(ray) * 18, Vector2.from_angle(ray) * 26, Color("d8382c"), 2)
	elif outburst == "fond":
		for side: int in [-1, 1]:
			dot(Vector2(18 + side * 2.5, -15), 3, Color("e8618a"))
		shape([Vector2(12.8, -13.5), Vector2(23.2, -13.5), Vector2(18, -7.5)], Color("e8618a"))
