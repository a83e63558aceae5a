using System;
using System.Text;

namespace Wherefore
{
    /// <summary>One file of content. A name that ends in <c>.ftl</c> is Fluent, and any other is TOML.</summary>
    public readonly struct ContentFile
    {
        internal readonly string Name;
        internal readonly byte[] Bytes;

        /// <summary>From UTF-8, such as a <c>TextAsset</c>'s bytes. The name appears in error messages.</summary>
        public ContentFile(string name, byte[] bytes)
        {
            Name = name;
            Bytes = bytes ?? throw new ArgumentNullException(nameof(bytes));
        }

        /// <summary>From text.</summary>
        public ContentFile(string name, string text) : this(name, Encoding.UTF8.GetBytes(text)) { }
    }

    /// <summary>Who fills a role of an event, or a variable of a condition.</summary>
    public readonly struct Role
    {
        /// <summary>Nobody is one who is unknown.</summary>
        public Role(string name, Entity entity) => (Name, Entity) = (name, entity);

        /// <summary>Such as <c>actor</c>.</summary>
        public string Name { get; }
        /// <summary>Who fills it.</summary>
        public Entity Entity { get; }
    }

    /// <summary>An event to report, or the story in a lie. With arrays that are reused, it makes no garbage.</summary>
    public ref struct EventDefinition
    {
        /// <summary>Its kind in content. Null if <see cref="VersionOf"/> is given.</summary>
        public string Kind;
        /// <summary>A role that is left out is unknown.</summary>
        public ReadOnlySpan<Role> Roles;
        /// <summary>Where it happens. The characters there see it.</summary>
        public Entity At;
        /// <summary>Witnesses, besides those in its roles and at its place.</summary>
        public ReadOnlySpan<Entity> Seen;
        /// <summary>Those who do not notice, even in a role.</summary>
        public ReadOnlySpan<Entity> Unaware;
        /// <summary>A new label by which commands and conditions name it.</summary>
        public string Label;
        /// <summary>How long ago it happened, in game seconds from 0 up.</summary>
        public double SecondsAgo;
        /// <summary>How big it is of its kind, 0 to 100. By default 1.</summary>
        public float? Scale;
        /// <summary>A pinned event never fades and is never forgotten.</summary>
        public bool Pinned;
        /// <summary>For a lie: the news that this retells with some roles changed.</summary>
        public News VersionOf;
    }
}
