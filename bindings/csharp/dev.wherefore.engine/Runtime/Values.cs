using System;
using System.Text;
using Wherefore.Interop;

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

    /// <summary>What a feeling or a thought is about: an entity or a piece of news. Either converts to it.</summary>
    public readonly struct Subject
    {
        internal Subject(Entity entity, News news) => (Entity, News) = (entity, news);

        /// <summary>The entity, or nobody.</summary>
        public Entity Entity { get; }
        /// <summary>The news, or none.</summary>
        public News News { get; }

        /// <summary>About an entity.</summary>
        public static implicit operator Subject(Entity entity) => new Subject(entity, News.None);
        /// <summary>About a piece of news.</summary>
        public static implicit operator Subject(News news) => new Subject(Entity.Nobody, news);
    }

    /// <summary>Which property of an <see cref="AnyValue"/> counts.</summary>
    public enum AnyValueKind : uint
    {
        /// <summary>None: an attribute that was never set.</summary>
        Unset,
        /// <summary>None: something that the character cannot know, or an id that names nothing.</summary>
        Unknown,
        /// <summary><see cref="AnyValue.Flag"/>.</summary>
        Flag,
        /// <summary><see cref="AnyValue.Number"/>.</summary>
        Number,
        /// <summary><see cref="AnyValue.Text"/>.</summary>
        Text,
        /// <summary><see cref="AnyValue.Entity"/>, with its id as the text. Only a predicate gets these.</summary>
        Entity,
    }

    /// <summary>An attribute, or an argument of a predicate. A flag, a number or text converts to it.</summary>
    public struct AnyValue
    {
        /// <summary>Which of the other properties counts.</summary>
        public AnyValueKind Kind { get; internal set; }
        /// <summary>True or false.</summary>
        public bool Flag { get; internal set; }
        /// <summary>The number.</summary>
        public double Number { get; internal set; }
        /// <summary>The text, or the entity's id.</summary>
        public string Text { get; internal set; }
        /// <summary>The entity.</summary>
        public Entity Entity { get; internal set; }
        /// <summary>The game's own handle for the entity.</summary>
        public ulong? Handle { get; internal set; }

        /// <summary>From a flag.</summary>
        public static implicit operator AnyValue(bool flag) => new AnyValue { Kind = AnyValueKind.Flag, Flag = flag };
        /// <summary>From a number.</summary>
        public static implicit operator AnyValue(double number) =>
            new AnyValue { Kind = AnyValueKind.Number, Number = number };
        /// <summary>From text.</summary>
        public static implicit operator AnyValue(string text) => new AnyValue { Kind = AnyValueKind.Text, Text = text };
    }

    /// <summary>An action that a character wants the game to perform.</summary>
    public struct Want
    {
        private NativeWant native;

        internal Want(string action, in NativeWant native) => (Action, this.native) = (action, native);

        /// <summary>The action's name in content.</summary>
        public string Action { get; }
        /// <summary>To report back with.</summary>
        public Ticket Ticket => native.Ticket;
        /// <summary>How many roles the action has.</summary>
        public int RoleCount => (int)native.RoleCount;

        /// <summary>Who fills a role, counted from 0 in the order that content gives them.</summary>
        public unsafe Entity Role(int index) => index >= 0 && index < RoleCount
            ? (Entity)native.Roles[index]
            : throw new ArgumentOutOfRangeException(nameof(index));
    }

    /// <summary>The game's value for some arguments. 0 is false, and NaN is not known.</summary>
    public delegate double GamePredicate(ArraySegment<AnyValue> arguments);
}
