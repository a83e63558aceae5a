// These free what a game forgets to dispose of, and keep it alive during a call. The marshaller constructs them.

using Microsoft.Win32.SafeHandles;

namespace Wherefore.Interop
{
    internal sealed class WorldHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        public WorldHandle() : base(true) { }

        protected override bool ReleaseHandle() => Native.wherefore_world_free(handle) == 0;
    }

    internal sealed class ConditionHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        public ConditionHandle() : base(true) { }

        protected override bool ReleaseHandle() => Native.wherefore_condition_free(handle) == 0;
    }

    internal sealed class InspectorHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        public InspectorHandle() : base(true) { }

        protected override bool ReleaseHandle() => Native.wherefore_inspector_free(handle) == 0;
    }
}
