namespace Wherefore
{
    /// <summary>
    /// A character, group, object or place. It stays valid for the life of the world and of its saves.
    /// </summary>
    public enum Entity : uint
    {
        /// <summary>No entity.</summary>
        Nobody,
    }

    /// <summary>
    /// An event or one version of it. It goes stale once nobody knows of it, unless labelled or pinned.
    /// </summary>
    public enum News : ulong
    {
        /// <summary>No news.</summary>
        None,
    }

    /// <summary>
    /// Names one request to perform an action, so that a late report cannot complete a different one.
    /// </summary>
    public enum Ticket : ulong
    {
        /// <summary>Whichever action is wanted now.</summary>
        Current,
    }

    /// <summary>What an entity is.</summary>
    public enum Sort : uint
    {
        /// <summary>Knows, feels, plans and speaks.</summary>
        Character,
        /// <summary>Has members, and a stance that they share.</summary>
        Group,
        /// <summary>Can be owned, stolen and cared about.</summary>
        Object,
        /// <summary>Where characters are and events happen.</summary>
        Place,
    }

    /// <summary>On what terms a character takes up a goal.</summary>
    public enum Terms : uint
    {
        /// <summary>It tries until it succeeds or runs out of ways.</summary>
        Once,
        /// <summary>When every way is shut it waits, and takes the goal up again when one opens.</summary>
        Standing,
        /// <summary>It obeys whatever the goal's own needs say, and claims no motive.</summary>
        Forced,
    }

    /// <summary>What a game can subscribe to.</summary>
    public enum Interest : uint
    {
        /// <summary><see cref="ChangeKind.Learned"/> and <see cref="ChangeKind.Disbelieved"/>.</summary>
        Knowledge,
        /// <summary><see cref="ChangeKind.Related"/>.</summary>
        Relations,
        /// <summary><see cref="ChangeKind.Wants"/> and <see cref="ChangeKind.PlanEnded"/>.</summary>
        Plans,
        /// <summary><see cref="ChangeKind.Quest"/>.</summary>
        Quests,
    }

    /// <summary>What has changed, and so which fields of a <see cref="Change"/> are set.</summary>
    public enum ChangeKind : uint
    {
        /// <summary>The queue is empty.</summary>
        None,
        /// <summary>Who has come to believe News. Other told it, or is nobody for what it knows first-hand.</summary>
        Learned,
        /// <summary>Who has come to disbelieve News.</summary>
        Disbelieved,
        /// <summary>A relation that Who has to Other has begun, changed or ended.</summary>
        Related,
        /// <summary>Who wants an action performed, under Ticket. <see cref="World.TryNext"/> says which.</summary>
        Wants,
        /// <summary>A plan of Who has ended, Successful or not, or a standing goal has begun to wait.</summary>
        PlanEnded,
        /// <summary>Who has Quest to offer, and did not before.</summary>
        Quest,
    }

    /// <summary>A list of names in content.</summary>
    public enum Section : uint
    {
        /// <summary>Blend shapes, in the order of <see cref="World.Express"/>.</summary>
        BlendShapes,
        /// <summary>Posture values, in the order of <see cref="World.Express"/>.</summary>
        Postures,
        /// <summary>Feeling dimensions.</summary>
        Dimensions,
        /// <summary>Actions.</summary>
        Actions,
    }
}
