using System;
using System.Collections.Generic;
using Wherefore.Interop;

namespace Wherefore
{
    /// <summary>The plain facts of an entity.</summary>
    public struct Profile
    {
        /// <summary>How commands and conditions name it.</summary>
        public string Id { get; internal set; }
        /// <summary>What it is called in English speech.</summary>
        public string Name { get; internal set; }
        /// <summary>What it is.</summary>
        public Sort Sort { get; internal set; }
        /// <summary>The game's own handle for it.</summary>
        public ulong? Handle { get; internal set; }
        /// <summary>Where it is, or nobody.</summary>
        public Entity Place { get; internal set; }
        /// <summary>It no longer tells, learns or acts, but can still be talked about.</summary>
        public bool Retired { get; internal set; }
    }

    /// <summary>Something that has changed. Fields that its kind does not name are zero or empty.</summary>
    public struct Change
    {
        /// <summary>What has changed.</summary>
        public ChangeKind Kind { get; internal set; }
        /// <summary>For whom.</summary>
        public Entity Who { get; internal set; }
        /// <summary>The teller, or the far side of the relation.</summary>
        public Entity Other { get; internal set; }
        /// <summary>The version that is believed or disbelieved.</summary>
        public News News { get; internal set; }
        /// <summary>To report back with.</summary>
        public Ticket Ticket { get; internal set; }
        /// <summary>Whether the goal was reached.</summary>
        public bool Successful { get; internal set; }
        /// <summary>The quest's name in content.</summary>
        public string Quest { get; internal set; }
    }

    /// <summary>An action that a character wants the game to perform.</summary>
    public struct Want
    {
        private NativeWant native;

        internal Want(string action, in NativeWant native) => (Action, this.native) = (action, native);

        /// <summary>The action's name in content.</summary>
        public string Action { get; }
        /// <summary>To report back with.</summary>
        public Ticket Ticket => (Ticket)native.Ticket;
        /// <summary>How many roles the action has.</summary>
        public int RoleCount => (int)native.RoleCount;

        /// <summary>Who fills a role, counted from 0 in the order that content gives them.</summary>
        public unsafe Entity Role(int index) => index >= 0 && index < RoleCount
            ? (Entity)native.Roles[index]
            : throw new ArgumentOutOfRangeException(nameof(index));
    }

    /// <summary>One amount in an opinion.</summary>
    public sealed class Reason
    {
        internal Reason() { }

        /// <summary>What it adds.</summary>
        public float Amount { get; internal set; }
        /// <summary>In the third person, for a designer. It keeps no secrets.</summary>
        public string Text { get; internal set; }
        /// <summary>The id of its line.</summary>
        public string Line { get; internal set; }
        /// <summary>The thought that it rests on, if any.</summary>
        public News News { get; internal set; }
    }

    /// <summary>A reaction or a quest that fits.</summary>
    public sealed class Offer
    {
        internal Offer() { }

        /// <summary>Its name in content.</summary>
        public string Name { get; internal set; }
        /// <summary>What the character says.</summary>
        public string Text { get; internal set; }
        /// <summary>The id of its line, which is the same in every language, for voice-over.</summary>
        public string Line { get; internal set; }
        /// <summary>Who fills each variable of its condition.</summary>
        public Role[] Bindings { get; internal set; }
    }

    /// <summary>One entry of a dialogue menu.</summary>
    public sealed class Prompt
    {
        internal Prompt() { }

        /// <summary>To pass to <see cref="World.Ask"/>.</summary>
        public string Question { get; internal set; }
        /// <summary>As the asker would put it.</summary>
        public string Text { get; internal set; }
        /// <summary>The id of its line.</summary>
        public string Line { get; internal set; }
    }

    /// <summary>What a character replies.</summary>
    public sealed class Answer
    {
        internal Answer() { }

        /// <summary>The words, in the world's language.</summary>
        public string Text { get; internal set; }
        /// <summary>The id of each sentence's line, which is the same in every language, for voice-over.</summary>
        public IReadOnlyList<string> Lines { get; internal set; }
        /// <summary>Yes or no. Null is maybe, or a question that is not one of yes or no.</summary>
        public bool? Verdict { get; internal set; }
        /// <summary>It holds back, from distrust or to keep a secret.</summary>
        public bool Withheld { get; internal set; }
        /// <summary>The next why, for <see cref="World.Ask"/>, or null.</summary>
        public string Next { get; internal set; }
        /// <summary>Whom it names as its source, or nobody.</summary>
        public Entity Teller { get; internal set; }
        /// <summary>The thoughts that it gave away. <see cref="World.Tell"/> makes the asker learn them.</summary>
        public IReadOnlyList<News> Revealed { get; internal set; }
    }

    /// <summary>What the console said.</summary>
    public sealed class Reply
    {
        internal Reply() { }

        /// <summary>For people.</summary>
        public string Text { get; internal set; }
        /// <summary>For programs: one JSON object. Empty for a blank line or a comment.</summary>
        public string Json { get; internal set; }
        /// <summary>What went wrong in rules that the command set off.</summary>
        public IReadOnlyList<string> Warnings { get; internal set; }
    }
}
