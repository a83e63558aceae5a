// These free what a game forgets to dispose of, and keep it alive during a call. The marshaller constructs them.

using System.Collections.Concurrent;
using System.Runtime.InteropServices;
using Microsoft.Win32.SafeHandles;

namespace Wherefore.Interop
{
    internal sealed class WorldHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        private readonly ConcurrentQueue<GCHandle> contexts = new ConcurrentQueue<GCHandle>();

        public WorldHandle() : base(true) { }

        /// <summary>Frees a predicate's context once the library can no longer call it.</summary>
        internal GCHandle Keep(GCHandle context)
        {
            contexts.Enqueue(context);
            return context;
        }

        protected override bool ReleaseHandle()
        {
            bool freed = Native.wherefore_world_free(handle) == 0;
            while (contexts.TryDequeue(out GCHandle context)) context.Free();
            return freed;
        }
    }

    internal sealed class InspectorHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        public InspectorHandle() : base(true) { }

        protected override bool ReleaseHandle() => Native.wherefore_inspector_free(handle) == 0;
    }
}
