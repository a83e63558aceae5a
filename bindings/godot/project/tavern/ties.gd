extends Node2D
## An arrow for each opinion: green for goodwill, red for ill will, and thicker the stronger it is.

const Villager := preload("villager.gd")

## Fainter opinions than this, from 0 to 1, are left out.
const FAINTEST := 0.1


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var people := owner.get_node("People").get_children().filter(func(one: Villager) -> bool: return not one.retired)
	for holder: Villager in people:
		for target: Villager in people:
			var opinion := 0.0 if holder == target else holder.character.opinion_of(target.character.id)
			if absf(opinion) >= FAINTEST:
				_draw_arrow(holder.position, target.position, opinion)


func _draw_arrow(from: Vector2, to: Vector2, opinion: float) -> void:
	var along := from.direction_to(to)
	# Each keeps to its own side, so that both halves of a pair show.
	var aside := along.orthogonal() * 6
	var tip := to - along * 46 + aside
	var colour := Color("6ee787") if opinion > 0 else Color("ff5c5c")
	draw_line(from + along * 30 + aside, tip - along * 10, Color(colour, 0.85), 1 + 5 * absf(opinion), true)
	draw_primitive([tip, tip - along * 14 + aside, tip - along * 14 - aside], [colour], [])
