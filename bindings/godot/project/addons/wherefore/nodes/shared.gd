extends RefCounted
## What the ready nodes have in common.


## The character that a node belongs to: its parent, or else a child of that parent.
static func character_beside(node: Node) -> WhereforeCharacter:
	var parent := node.get_parent()
	return parent if parent is WhereforeCharacter else character_in(parent)


static func character_in(body: Node) -> WhereforeCharacter:
	if body != null:
		for child in body.get_children():
			if child is WhereforeCharacter:
				return child
	return null


## Whether a character stands for someone in a world that has started.
static func is_alive(character: WhereforeCharacter) -> bool:
	return (
		is_instance_valid(character)
		and is_instance_valid(character.world)
		and character.world.character(character.id) != null
	)


static func is_player(world: WhereforeWorld, id: String) -> bool:
	return world.attribute(id, "control") is String and world.attribute(id, "control") == "player"


static func lacks_character(node: Node, named: WhereforeCharacter) -> PackedStringArray:
	if named != null or character_beside(node) != null:
		return []
	return ["Set `character`, or put this beside a WhereforeCharacter."]


## Offers the content's ids of one sort for a property.
static func offer_ids(node: Node, property: Dictionary, sort: String) -> void:
	if Engine.is_editor_hint():
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(WhereforeContent.ids_for(node, sort))
