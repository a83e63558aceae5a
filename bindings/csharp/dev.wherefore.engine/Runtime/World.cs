using System;
using System.Collections.Concurrent;
using Wherefore.Interop;
using static Wherefore.Interop.Native;

namespace Wherefore
{
    /// <summary>A society: its content, and everything that its characters know, feel and plan.</summary>
    /// <remarks>
    /// A refused call throws a <see cref="WhereforeException"/> and changes nothing. Any thread may call. A call makes
    /// garbage only if it returns new text, an array or an object.
    /// </remarks>
    public sealed unsafe partial class World : IDisposable
    {
        internal readonly WorldHandle Handle;
        private readonly ConcurrentDictionary<long, string> names = new ConcurrentDictionary<long, string>();
        private readonly ConcurrentDictionary<string, Predicate> predicates =
            new ConcurrentDictionary<string, Predicate>();

        /// <summary>
        /// From the standard library and these files, in order. The seed decides every roll of chance.
        /// </summary>
        public World(ReadOnlySpan<ContentFile> files, ulong seed)
        {
            using var call = Call.Begin();
            Check(wherefore_world_new(call.Files(files), (UIntPtr)files.Length, seed, out Handle));
        }

        /// <summary>The game time up to which all work is done, in seconds since the world began.</summary>
        public double Now
        {
            get
            {
                double seconds;
                Check(wherefore_now(Handle, &seconds));
                return seconds;
            }
        }

        /// <summary>How many entities there are, the retired included. They are numbered from 1.</summary>
        public int EntityCount
        {
            get
            {
                uint count;
                Check(wherefore_entity_count(Handle, &count));
                return (int)count;
            }
        }

        /// <summary>Frees it.</summary>
        public void Dispose() => Handle.Dispose();

        /// <summary>Takes the oldest queued change, if there is one.</summary>
        public bool TryDrain(out Change change)
        {
            var native = new NativeChange { Size = (UIntPtr)sizeof(NativeChange) };
            Check(wherefore_drain(Handle, &native));
            change = Conversions.Read(this, native);
            return change.Kind != ChangeKind.None;
        }

        /// <summary>What a character wants performed now, if anything.</summary>
        public bool TryNext(Entity planner, out Want want)
        {
            var native = new NativeWant { Size = (UIntPtr)sizeof(NativeWant) };
            Check(wherefore_next(Handle, planner, &native));
            want = new Want(Name(native.Action), native);
            return native.Ticket != 0;
        }

        /// <summary>Adds an entity. Its id and handle must be new. Pronouns are she, he, they or it.</summary>
        public Entity Add(
            string id,
            Sort sort = Sort.Character,
            string name = null,
            string pronouns = null,
            string className = null,
            ulong? handle = null) => Add(new EntityDefinition
            {
                Id = id,
                Sort = sort,
                Name = name,
                Pronouns = pronouns,
                ClassName = className,
                Handle = handle,
            });

        /// <summary>Sets a relation. Strength is 0 to 1 and polarity -1 to 1; by default, the kind's.</summary>
        public void Relate(Entity from, string kind, Entity to, float? strength = null, float? polarity = null) =>
            Relate(new RelationDefinition { From = from, Kind = kind, To = to, Strength = strength, Polarity = polarity });

        /// <summary>Lets conditions call the game's own code, as <c>distance(me, ?x) &lt; 5</c>.</summary>
        /// <remarks>
        /// It runs on whichever thread calls the world, and cannot call a world itself. If it throws, its value is not
        /// known, and the call that it was part of throws the same once it has finished. Saves do not hold it.
        /// </remarks>
        public void Define(string name, GamePredicate predicate)
        {
            using var call = Call.Begin();
            var kept = new Predicate(this, predicate ?? throw new ArgumentNullException(nameof(predicate)));
            Check(wherefore_define(Handle, call.Text(name), Predicate.Entry, kept.Context));
            predicates[name] = kept;
        }

        /// <summary>
        /// A world keeps each name at one address, so each becomes a string only once. Another thread must not free
        /// the world while it is read.
        /// </summary>
        internal string Name(IntPtr name)
        {
            if (names.TryGetValue((long)name, out string known)) return known;
            bool held = false;
            try
            {
                Handle.DangerousAddRef(ref held);
                return names.GetOrAdd((long)name, Results.Text(name));
            }
            finally
            {
                if (held) Handle.DangerousRelease();
            }
        }
    }
}
