using System;
using Wherefore.Interop;
using static Wherefore.Interop.Native;

namespace Wherefore
{
    public sealed unsafe partial class World
    {
        /// <summary>Reports an event to those in its roles and its witnesses. None if content filters it out.</summary>
        public News Report(in EventDefinition definition)
        {
            using var arguments = Arguments.Begin();
            NativeEvent native = arguments.Event(definition);
            Check(wherefore_report(Handle, &native, out ulong news));
            return (News)news;
        }

        /// <summary>Tells of an event that never happened, or a false version of one that did.</summary>
        public News Lie(Entity liar, Entity listener, in EventDefinition story)
        {
            using var arguments = Arguments.Begin();
            NativeEvent native = arguments.Event(story);
            Check(wherefore_lie(Handle, (uint)liar, (uint)listener, &native, out ulong news));
            return (News)news;
        }

        /// <summary>The news with this label.</summary>
        public News GetNews(string label)
        {
            using var arguments = Arguments.Begin();
            Check(wherefore_news(Handle, arguments.Text(label), out ulong news));
            return (News)news;
        }

        /// <summary>One version of some news, in the third person.</summary>
        public string Describe(News news) =>
            Replies.Text(wherefore_describe(Handle, (ulong)news, out IntPtr reply), reply);

        /// <summary>Whether a character believes it.</summary>
        public bool Knows(Entity knower, News news)
        {
            Check(wherefore_knows(Handle, (uint)knower, (ulong)news, out byte knows));
            return knows != 0;
        }

        /// <summary>
        /// The teller gives its own version, even of a secret. Returns whether it was taken in as new.
        /// </summary>
        public bool Tell(Entity teller, Entity listener, News news)
        {
            Check(wherefore_tell(Handle, (uint)teller, (uint)listener, (ulong)news, out byte wasNew));
            return wasNew != 0;
        }

        /// <summary>The two swap their best news.</summary>
        public void Talk(Entity one, Entity other) => Check(wherefore_talk(Handle, (uint)one, (uint)other));

        /// <summary>Those shown now disbelieve it, and what it did to them is taken back.</summary>
        public void Disprove(News news, ReadOnlySpan<Entity> to, Entity by = Entity.Nobody)
        {
            using var arguments = Arguments.Begin();
            Check(wherefore_disprove(Handle, (ulong)news, arguments.Array(to), (UIntPtr)to.Length, (uint)by));
        }
    }
}
