using System;
using Wherefore.Interop;
using static Wherefore.Interop.Native;

namespace Wherefore
{
    /// <summary>A server on loopback that shows a running world in a browser.</summary>
    public sealed class Inspector : IDisposable
    {
        private readonly InspectorHandle handle;

        /// <summary>Starts listening. A port of 0 is any that is free.</summary>
        public Inspector(ushort port = 0)
        {
            Check(wherefore_inspector_new(port, out handle));
            Check(wherefore_inspector_port(handle, out port));
            Address = new Uri($"http://127.0.0.1:{port}/");
        }

        /// <summary>Where to point a browser.</summary>
        public Uri Address { get; }

        /// <summary>Answers the requests that are waiting, from this world. Call it each frame.</summary>
        public void Poll(World world) =>
            Check(wherefore_inspector_poll(handle, (world ?? throw new ArgumentNullException(nameof(world))).Handle));

        /// <summary>Stops listening.</summary>
        public void Dispose() => handle.Dispose();
    }
}
