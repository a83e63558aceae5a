using System;
using System.Runtime.InteropServices;

namespace Wherefore.Interop
{
    /// <summary>
    /// The functions of wherefore.h. A C <c>bool</c> is a byte here, so that nothing needs marshalling.
    /// </summary>
    internal static unsafe class Native
    {
#if (UNITY_IOS || UNITY_TVOS) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "wherefore_c";
#endif
        private const CallingConvention C = CallingConvention.Cdecl;

        internal static void Check(int status)
        {
            if (status != 0) throw new WhereforeException((ErrorKind)status, Utf8.Read(wherefore_last_error()));
        }

        [DllImport(Library, CallingConvention = C)]
        internal static extern byte* wherefore_last_error();
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_world_new(
            NativeFile* files, UIntPtr fileCount, ulong seed, out WorldHandle world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_world_free(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_save(WorldHandle world, out IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_load(WorldHandle world, byte* bytes, UIntPtr length, out IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_reload(
            WorldHandle world, NativeFile* files, UIntPtr fileCount, out IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_hash(WorldHandle world, out ulong hash);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_set_language(WorldHandle world, byte* tag);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_names(WorldHandle world, Section section, out IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_run(WorldHandle world, byte* line, out IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_advance(WorldHandle world, double seconds, uint budget, out byte finished);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_now(WorldHandle world, out double seconds);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_subscribe(WorldHandle world, Interest interest, byte on);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_drain(WorldHandle world, NativeChange* change);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_take_warnings(WorldHandle world, out IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_add(
            WorldHandle world, NativeEntityDefinition* definition, out uint entity);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_entity(WorldHandle world, byte* id, out uint entity);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_entity_by_handle(WorldHandle world, ulong handle, out uint entity);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_entity_for_handle(
            WorldHandle world, ulong handle, Sort sort, out uint entity);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_set_handle(WorldHandle world, uint entity, ulong* handle);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_entity_count(WorldHandle world, out uint count);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_profile(WorldHandle world, uint entity, NativeProfile* profile);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_set_text(WorldHandle world, uint entity, byte* key, byte* value);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_set_number(WorldHandle world, uint entity, byte* key, double value);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_set_flag(WorldHandle world, uint entity, byte* key, byte value);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_retire(WorldHandle world, uint entity);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_disguise(WorldHandle world, uint wearer, uint mask);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_unmask(WorldHandle world, uint mask, Entity* to, UIntPtr toCount);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_report(WorldHandle world, NativeEvent* definition, out ulong news);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_lie(
            WorldHandle world, uint liar, uint listener, NativeEvent* story, out ulong news);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_news(WorldHandle world, byte* label, out ulong news);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_describe(WorldHandle world, ulong news, out IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_knows(WorldHandle world, uint knower, ulong news, out byte knows);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_tell(
            WorldHandle world, uint teller, uint listener, ulong news, out byte wasNew);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_talk(WorldHandle world, uint one, uint other);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_disprove(
            WorldHandle world, ulong news, Entity* to, UIntPtr toCount, uint by);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_relate(WorldHandle world, NativeRelation* relation);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_nudge(
            WorldHandle world, uint holder, uint target, float amount, byte* because);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_opinion(WorldHandle world, uint holder, uint target, out float opinion);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_explain(WorldHandle world, uint holder, uint target, out IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_feel(
            WorldHandle world, uint feeler, byte* emotion, uint subject, float strength, ulong because);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_felt(
            WorldHandle world, uint feeler, byte* dimension, uint subject, out float strength);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_express(
            WorldHandle world, uint feeler, float* shapes, UIntPtr shapeCount, float* posture, UIntPtr postureCount);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_bubble(WorldHandle world, uint feeler, out IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_condition_new(
            WorldHandle world, byte* source, out ConditionHandle condition);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_condition_free(IntPtr condition);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_holds(
            WorldHandle world, ConditionHandle condition, uint me, uint other, out byte holds);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_find(
            WorldHandle world, ConditionHandle condition, uint me, uint other, out IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_goal(
            WorldHandle world, uint planner, byte* action, Entity* roles, UIntPtr roleCount, Terms terms);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_abandon(WorldHandle world, uint planner);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_next(WorldHandle world, uint planner, NativeWant* want);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_done(WorldHandle world, uint planner, ulong ticket);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_fail(WorldHandle world, uint planner, ulong ticket, byte* because);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_ask(
            WorldHandle world, uint speaker, byte* question, uint by, out IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_questions(WorldHandle world, uint speaker, uint by, out IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_react(WorldHandle world, uint speaker, uint other, out IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_said(WorldHandle world, uint speaker, byte* reaction);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_quests(WorldHandle world, uint giver, out IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_accepted_quests(WorldHandle world, uint giver, out IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_accept_quest(
            WorldHandle world, uint giver, byte* quest, NativeRole* bindings, UIntPtr bindingCount);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_close_quest(
            WorldHandle world, uint giver, byte* quest, NativeRole* bindings, UIntPtr bindingCount);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_reply_contents(IntPtr reply, NativeContents* contents);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_reply_item(IntPtr reply, UIntPtr index, NativeItem* item);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_reply_answer(IntPtr reply, NativeAnswer* answer);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_reply_free(IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_inspector_new(ushort port, out InspectorHandle inspector);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_inspector_port(InspectorHandle inspector, out ushort port);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_inspector_poll(InspectorHandle inspector, WorldHandle world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_inspector_free(IntPtr inspector);
    }
}
