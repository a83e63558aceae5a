using System;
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
        private readonly Utf8 names = new Utf8();

        /// <summary>
        /// From the standard library and these files, in order. The seed decides every roll of chance.
        /// </summary>
        public World(ReadOnlySpan<ContentFile> files, ulong seed)
        {
            using var arguments = Arguments.Begin();
            Check(wherefore_world_new(arguments.Files(files), (UIntPtr)files.Length, seed, out Handle));
        }

        /// <summary>The game time up to which all work is done, in seconds since the world began.</summary>
        public double Now
        {
            get
            {
                Check(wherefore_now(Handle, out double seconds));
                return seconds;
            }
        }

        /// <summary>Frees it.</summary>
        public void Dispose() => Handle.Dispose();

        /// <summary>
        /// Lets game time pass, doing at most <paramref name="budget"/> tasks, each one character's chat or check, and
        /// returns whether none still wait. The budget never alters a result.
        /// </summary>
        public bool Advance(double seconds, uint budget = uint.MaxValue)
        {
            Check(wherefore_advance(Handle, seconds, budget, out byte finished));
            return finished != 0;
        }

        /// <summary>Starts or stops queueing one kind of change. None is queued at first.</summary>
        public void Subscribe(Interest interest, bool on = true) =>
            Check(wherefore_subscribe(Handle, interest, on ? (byte)1 : (byte)0));

        /// <summary>Takes the oldest queued change, if there is one.</summary>
        public bool TryDrain(out Change change)
        {
            var native = new NativeChange { Size = (UIntPtr)sizeof(NativeChange) };
            Check(wherefore_drain(Handle, &native));
            change = new Change
            {
                Kind = native.Kind,
                Who = native.Who,
                Other = native.Other,
                News = (News)native.News,
                Ticket = (Ticket)native.Ticket,
                Successful = native.Successful != 0,
                Quest = Name(native.Quest),
            };
            return native.Kind != ChangeKind.None;
        }

        /// <summary>Takes the warnings so far, such as commands in rules that were refused.</summary>
        public string[] TakeWarnings() => Replies.Warnings(wherefore_take_warnings(Handle, out IntPtr reply), reply);

        /// <summary>The whole state, for the game's own save file.</summary>
        public byte[] Save() => Replies.Bytes(wherefore_save(Handle, out IntPtr reply), reply);

        /// <summary>Replaces the state with a save's. Returns what could not be kept.</summary>
        public string[] Load(ReadOnlySpan<byte> save)
        {
            using var arguments = Arguments.Begin();
            int status = wherefore_load(Handle, arguments.Array(save), (UIntPtr)save.Length, out IntPtr reply);
            return Replies.Warnings(status, reply);
        }

        /// <summary>Carries the running state over to patched content. Returns what could not be kept.</summary>
        public string[] Reload(ReadOnlySpan<ContentFile> files)
        {
            using var arguments = Arguments.Begin();
            int status = wherefore_reload(Handle, arguments.Files(files), (UIntPtr)files.Length, out IntPtr reply);
            return Replies.Warnings(status, reply);
        }

        /// <summary>A hash of the logical state, which is the same through every binding.</summary>
        public ulong Hash()
        {
            Check(wherefore_hash(Handle, out ulong hash));
            return hash;
        }

        /// <summary>Sets the language of all text from now on, by a tag such as <c>es</c> or <c>en-AU</c>.</summary>
        public void SetLanguage(string tag)
        {
            using var arguments = Arguments.Begin();
            Check(wherefore_set_language(Handle, arguments.Text(tag)));
        }

        /// <summary>The names in one list of content.</summary>
        public string[] Names(Section section) =>
            Replies.Names(wherefore_names(Handle, section, out IntPtr reply), reply);

        /// <summary>Runs one line of the console, which has no access to files.</summary>
        public Reply Run(string line)
        {
            using var arguments = Arguments.Begin();
            return Replies.Command(wherefore_run(Handle, arguments.Text(line), out IntPtr reply), reply);
        }

        /// <summary>The name lies in the world's memory, which another thread must not free while it is read.</summary>
        private string Name(byte* name)
        {
            bool held = false;
            try
            {
                Handle.DangerousAddRef(ref held);
                return names.Name(name);
            }
            finally
            {
                if (held) Handle.DangerousRelease();
            }
        }
    }
}
