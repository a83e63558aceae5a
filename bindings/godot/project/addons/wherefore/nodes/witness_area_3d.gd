@tool
@icon("../icons/witness_area.svg")
class_name WhereforeWitnessArea3D
extends Area3D
## Decides who sees an event: each body or area inside it that has a [WhereforeCharacter] as a child.

const Shared := preload("shared.gd")
const Witnessing := preload("witnessing.gd")

## A place in the content, or empty. Those inside are kept at that place, and so see whatever happens there.
@export var place := "":
	set(id):
		place = id
		update_configuration_warnings()

var _witnessing: Witnessing = null if Engine.is_editor_hint() else Witnessing.new(self)


func _physics_process(delta: float) -> void:
	if _witnessing != null:
		_witnessing.glance(delta)


func _validate_property(property: Dictionary) -> void:
	if property.name == "place":
		Shared.offer_ids(self, property, "place")


func _get_configuration_warnings() -> PackedStringArray:
	return PackedStringArray() if place.is_empty() else WhereforeContent.warnings_for(self, "place", place)


## The ids of those who are inside.
func witnesses() -> PackedStringArray:
	return _witnessing.witnesses()


## As [method WhereforeWorld.report], seen by those who are inside, and at [member place].
func report(kind: String, details := {}) -> int:
	return _witnessing.report(kind, details)
