@tool
@icon("../icons/actor.svg")
class_name WhereforeActor
extends WhereforeCharacter
## A character who lives by itself: off stage while it is out of range, and through its parent's methods while in range.
##
## For a wanted [code]visit(who)[/code] it calls [code]do_visit(who)[/code], with an id for each role, or if there is no
## such method, [code]perform(action, roles)[/code]. Either may [code]await[/code]. It returns false or a clause such as
## "the door was locked" for failure, and anything else for success. With neither method, the action succeeds once its
## [code]takes[/code] has passed. It needs content of edition 2.

## It has come on stage or gone off.
signal stage_changed(is_on_stage: bool)
## What was being performed is no longer wanted, and whatever its method returns will be ignored.
signal interrupted

const Shared := preload("shared.gd")
## It goes off stage this much further away than it came on, so that it does not flicker at the edge.
const SLACK := 1.15

## Whose methods are called. Left empty, it is the parent.
@export var performer: Node
## The parent's distance is measured from this. Left empty, it is the current camera.
@export var viewer: Node
## It is on stage within this distance, in pixels or metres as the parent is. At 0 it always is.
@export_range(0, 2000, 0.1, "or_greater") var stage_range := 0.0
## It takes up goals of its own while on stage too, and not only those that the game gives it.
@export var chooses_goals := true

## Whether the game performs its actions now.
var is_on_stage := false

## The id whose control was last set, or empty if that has to be done again.
var _staged := ""
var _ticket := 0
## Counts performances, since a ticket can be wanted again after a spell off stage.
var _performance := 0
## In game seconds: when an action that has no method ends.
var _ends := INF


func _ready() -> void:
	set_process(not Engine.is_editor_hint())
	if not Engine.is_editor_hint():
		wants.connect(_on_wants)


func _exit_tree() -> void:
	_interrupt()
	_release()


func _process(_delta: float) -> void:
	_follow_id()
	if not Shared.is_alive(self):
		return
	if not world.restarted.is_connected(_on_restarted):
		world.restarted.connect(_on_restarted)
	var is_near := stage_range <= 0 or _distance() < stage_range * (SLACK if is_on_stage else 1.0)
	if _staged.is_empty() or is_near != is_on_stage:
		_stage(is_near)
	if _ticket != 0 and world.ticket(id) != _ticket:
		_interrupt()
	elif _ticket != 0 and world.now() >= _ends:
		_finish(true)


func _follow_id() -> void:
	if not _staged.is_empty() and _staged != id:
		_interrupt()
		_release()


func _distance() -> float:
	var body := get_parent()
	var eye := viewer
	if not is_instance_valid(eye):
		eye = get_viewport().get_camera_3d() as Node if body is Node3D else get_viewport().get_camera_2d()
	if (body is Node2D and eye is Node2D) or (body is Node3D and eye is Node3D):
		return body.get(&"global_position").distance_to(eye.get(&"global_position"))
	return 0.0


func _stage(is_near: bool) -> void:
	if not is_near:
		_interrupt()
	_staged = id
	var control := "offstage" if not is_near else "free" if chooses_goals else "game"
	_set_control(id, control)
	if is_near != is_on_stage:
		is_on_stage = is_near
		stage_changed.emit(is_near)


## A character whose node has gone lives on off stage.
func _release() -> void:
	var left := _staged
	_staged = ""
	if is_instance_valid(world) and world.is_inside_tree() and not left.is_empty() and world.has_entity(left):
		_set_control(left, "offstage")


## The player's character stays the player's.
func _set_control(who: String, control: String) -> void:
	if world.edition() > 1 and not world.get_profile(who).retired and not Shared.is_player(world, who):
		world.set_key(who, "control", control)


func _on_restarted() -> void:
	_interrupt()
	_staged = ""


func _interrupt() -> void:
	if _ticket != 0:
		_ticket = 0
		_performance += 1
		interrupted.emit()


func _on_wants(action: String, roles: PackedStringArray, ticket: int) -> void:
	_follow_id()
	if ticket == _ticket:
		return
	_interrupt()
	_ticket = ticket
	_ends = INF
	var performance := _performance
	var doer := performer if is_instance_valid(performer) else get_parent()
	var outcome: Variant
	if doer.has_method("do_" + action):
		if _takes(doer, "do_" + action, roles.size()):
			outcome = await doer.callv("do_" + action, Array(roles))
		else:
			push_error(
				(
					"Wherefore: `do_%s` must take an id for each of the action's roles, which are %d"
					% [action, roles.size()]
				)
			)
			outcome = false
	elif doer.has_method(&"perform"):
		outcome = await doer.call(&"perform", action, roles)
	else:
		_ends = world.now() + world.errand(id).seconds
		return
	if performance == _performance:
		_finish(outcome)


static func _takes(doer: Node, method: String, count: int) -> bool:
	var fits := func(each: Dictionary) -> bool:
		return (
			each.name == method and count <= each.args.size() and count >= each.args.size() - each.default_args.size()
		)
	return doer.get_method_list().any(fits)


func _finish(outcome: Variant) -> void:
	var ticket := _ticket
	_ticket = 0
	_performance += 1
	if not Shared.is_alive(self) or world.ticket(id) != ticket:
		return
	if outcome is String or (outcome is bool and not outcome):
		fail(ticket, outcome if outcome is String else "")
	else:
		done(ticket)
