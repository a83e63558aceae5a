namespace Wherefore
{
    /// <summary>
    /// A character, group, object or place. It stays valid for the life of the world and of its saves.
    /// </summary>
    public enum Entity : uint
    {
        /// <summary>No entity. It is what a call takes or gives for null.</summary>
        Nobody,
    }

    /// <summary>
    /// An event or one version of it. It goes stale once nobody knows of it, unless labelled or pinned.
    /// </summary>
    public enum News : ulong
    {
        /// <summary>No news. It is what a call takes or gives for null.</summary>
        None,
    }

    /// <summary>
    /// Names one request to perform an action, so that a late report cannot complete a different one.
    /// </summary>
    public enum Ticket : ulong
    {
        /// <summary>Whichever action is wanted now. It is what a call takes or gives for null.</summary>
        Current,
    }
}
