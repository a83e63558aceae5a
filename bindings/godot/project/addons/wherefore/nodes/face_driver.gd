@tool
@icon("../icons/face_driver.svg")
class_name WhereforeFaceDriver
extends Node
## Eases a mesh's blend shapes towards a character's mood. For a drawn face, read [method weight].
##
## It finds ARKit's names, such as [code]browDownLeft[/code], in any letter case, with or without underscores, and
## after any prefix that ends in a dot. The mesh's other shapes are left alone.

const Shared := preload("shared.gd")
## Seconds between looks at the mood.
const GLANCE := 0.2

## Left empty, it is the one beside this node.
@export var character: WhereforeCharacter
## The mesh to drive, if any.
@export var mesh: MeshInstance3D:
	set(value):
		mesh = value
		_positions.clear()
		update_configuration_warnings()
## From the content's name for a shape to the mesh's, where they differ in more than spelling.
@export var renames := {}
## How long a shape takes to go from nothing to full. At 0 it jumps.
@export_range(0, 5, 0.05, "or_greater", "suffix:s") var easing := 0.4

## By name. The posture values follow the blend shapes.
var _positions := {}
## The mesh's own position for each blend shape, or -1.
var _in_mesh := PackedInt32Array()
var _wanted := PackedFloat32Array()
var _shown := PackedFloat32Array()
var _until_glance := 0.0


func _ready() -> void:
	set_process(not Engine.is_editor_hint())
	if character == null and not Engine.is_editor_hint():
		character = Shared.character_beside(self)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := Shared.lacks_character(self, character)
	if mesh != null and mesh.get_blend_shape_count() == 0:
		warnings.append("The mesh has no blend shapes.")
	return warnings


func _process(delta: float) -> void:
	_until_glance -= delta
	if _until_glance <= 0 and Shared.is_alive(character):
		_until_glance = GLANCE
		_wanted = character.world.blend_shapes(character.id) + character.world.posture(character.id)
		if _positions.size() != _wanted.size():
			_match_names(character.world)
	if _shown == _wanted or _shown.size() != _wanted.size():
		return
	for index in _wanted.size():
		_shown[index] = move_toward(_shown[index], _wanted[index], delta / easing if easing > 0 else INF)
		if index < _in_mesh.size() and _in_mesh[index] >= 0 and is_instance_valid(mesh):
			mesh.set_blend_shape_value(_in_mesh[index], _shown[index])


## A blend shape as it is shown now, from 0 to 1, or a posture value, from -1 to 1. An unknown name gives 0.
func weight(shape: String) -> float:
	return _shown[_positions[shape]] if shape in _positions else 0.0


func _match_names(world: WhereforeWorld) -> void:
	var own := {}
	if is_instance_valid(mesh) and mesh.mesh is ArrayMesh:
		for index in mesh.get_blend_shape_count():
			own[_plain((mesh.mesh as ArrayMesh).get_blend_shape_name(index))] = index
	_positions.clear()
	_in_mesh.clear()
	for shape in world.names("blend_shapes"):
		_in_mesh.append(own.get(_plain(renames.get(shape, shape)), -1))
	for shape in world.names("blend_shapes") + world.names("postures"):
		_positions[shape] = _positions.size()
	_shown.resize(_wanted.size())
	_shown.fill(0)


static func _plain(shape: String) -> String:
	return shape.substr(shape.rfind(".") + 1).replace("_", "").to_lower()
