using System;
using UnityEngine;

namespace Wherefore
{
    /// <summary>Links an object to a character, and passes on that character's changes. Disabling it retires nobody.</summary>
    [AddComponentMenu("Wherefore/Wherefore Character"), DefaultExecutionOrder(-101)]
    public sealed class WhereforeCharacter : MonoBehaviour
    {
        /// <summary>The character's id, which may be changed at any time. While it is empty this stands for nobody.</summary>
        [Tooltip("The character's id in content.")]
        public string id = "";
        /// <summary>Left empty, it is <see cref="WhereforeWorld.Main"/>.</summary>
        [Tooltip("Left empty, it is the first that is enabled.")]
        public WhereforeWorld world;

        // None of these may outlast a domain reload.
        [NonSerialized] private WhereforeWorld home;
        [NonSerialized] private string linkedId;
        [NonSerialized] private int era;
        [NonSerialized] private Entity entity;
        [NonSerialized] private bool isNew;

        /// <summary>Each change that is about this character.</summary>
        public event Action<Change> Changed;
        /// <summary>It wants an action performed, perhaps since before this was enabled. Report back with the ticket.</summary>
        public event Action<Want> Wants;

        /// <summary>Who it is in <see cref="World"/>, or nobody.</summary>
        public Entity Entity
        {
            get
            {
                Link();
                return entity;
            }
        }

        /// <summary>The world that it lives in.</summary>
        public World World => (Chosen != null ? Chosen : throw new InvalidOperationException($"`{id}` has no world")).World;

        private WhereforeWorld Chosen => world != null ? world : WhereforeWorld.Main;

        /// <summary>How it regards another, from -1 to 1.</summary>
        public float OpinionOf(WhereforeCharacter other) => World.Opinion(Entity, other.Entity);

        /// <summary>Asks a question as the console writes it, such as <c>about bruno</c>.</summary>
        public Answer Ask(string question, WhereforeCharacter by = null) =>
            World.Ask(Entity, question, by == null ? Entity.Nobody : by.Entity);

        /// <summary>The wanted action has succeeded.</summary>
        public void Done(Ticket ticket) => World.Done(Entity, ticket);

        /// <summary>The wanted action has failed. <paramref name="because"/> is a clause to say.</summary>
        public void Fail(Ticket ticket, string because = null) => World.Fail(Entity, ticket, because);

        internal void Hear(Change change)
        {
            if (change.Who != entity) return;
            Changed?.Invoke(change);
            if (change.Kind != ChangeKind.Wants || change.Who != entity) return;
            if (World.Ticket(entity) == change.Ticket) Announce();
        }

        // It runs before the world's, so that it is linked for the frame's changes.
        private void Update() => Link();

        // By now the frame's changes have come, and what is still wanted was wanted before.
        private void LateUpdate()
        {
            if (!isNew || Entity == Entity.Nobody) return;
            isNew = false;
            using Condition isOffstage = World.Compile("me.control == offstage");
            if (!World.Holds(isOffstage, entity)) Announce();
        }

        private void OnDisable() => Unlink();

        private void Announce()
        {
            isNew = false;
            if (World.TryNext(entity, out Want want)) Wants?.Invoke(want);
        }

        private void Link()
        {
            WhereforeWorld chosen = Chosen;
            if (chosen == home && id == linkedId && (chosen == null || chosen.Era == era)) return;
            Unlink();
            if (chosen == null || string.IsNullOrEmpty(id)) return;
            // Noted first, so that a mistake is thrown once and not in every frame.
            (home, linkedId, era) = (chosen, id, chosen.Era);
            World made = chosen.World;
            era = chosen.Era;
            entity = made.GetEntity(id);
            isNew = true;
            if (isActiveAndEnabled) chosen.Link(entity, this);
            else linkedId = null;
        }

        private void Unlink()
        {
            if (home != null) home.Unlink(entity, this);
            (home, linkedId, entity, isNew) = (null, null, Entity.Nobody, false);
        }
    }
}
