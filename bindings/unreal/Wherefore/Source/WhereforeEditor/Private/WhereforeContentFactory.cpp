#include "WhereforeContentFactory.h"

#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "WhereforeContent.h"

static FString WhereforeProjectFolder() { return FPaths::ConvertRelativePathToFull(FPaths::ProjectDir()); }

static FString WhereforeSourceOf(const UWhereforeContent& Content)
{
    return FPaths::ConvertRelativePathToFull(WhereforeProjectFolder(), Content.SourceFile);
}

/** The path is kept relative, so that it holds in another's checkout. */
static void WhereforeSetSource(UWhereforeContent& Content, const FString& Path)
{
    Content.SourceFile = FPaths::ConvertRelativePathToFull(Path);
    Content.FileName = FPaths::GetCleanFilename(FPaths::GetPath(Content.SourceFile)) / FPaths::GetCleanFilename(Path);
    FPaths::MakePathRelativeTo(Content.SourceFile, *WhereforeProjectFolder());
}

UWhereforeContentFactory::UWhereforeContentFactory()
{
    SupportedClass = UWhereforeContent::StaticClass();
    bEditorImport = true;
    Formats.Add(TEXT("toml;Wherefore content"));
    Formats.Add(TEXT("ftl;Wherefore translation"));
}

UObject* UWhereforeContentFactory::FactoryCreateFile(UClass* InClass, UObject* InParent, FName InName, EObjectFlags Flags,
    const FString& Filename, const TCHAR*, FFeedbackContext*, bool& bOutOperationCanceled)
{
    bOutOperationCanceled = false;
    FString Text;
    if (!FFileHelper::LoadFileToString(Text, *Filename))
    {
        return nullptr;
    }
    UWhereforeContent* Content = NewObject<UWhereforeContent>(InParent, InClass, InName, Flags);
    Content->Text = Text;
    WhereforeSetSource(*Content, Filename);
    return Content;
}

bool UWhereforeContentFactory::CanReimport(UObject* Obj, TArray<FString>& OutFilenames)
{
    const UWhereforeContent* Content = Cast<UWhereforeContent>(Obj);
    if (Content == nullptr || Content->SourceFile.IsEmpty())
    {
        return false;
    }
    OutFilenames.Add(WhereforeSourceOf(*Content));
    return true;
}

void UWhereforeContentFactory::SetReimportPaths(UObject* Obj, const TArray<FString>& NewReimportPaths)
{
    UWhereforeContent* Content = Cast<UWhereforeContent>(Obj);
    if (Content != nullptr && NewReimportPaths.Num() == 1)
    {
        WhereforeSetSource(*Content, NewReimportPaths[0]);
    }
}

EReimportResult::Type UWhereforeContentFactory::Reimport(UObject* Obj)
{
    UWhereforeContent* Content = Cast<UWhereforeContent>(Obj);
    FString Text;
    if (Content == nullptr || !FFileHelper::LoadFileToString(Text, *WhereforeSourceOf(*Content)))
    {
        return EReimportResult::Failed;
    }
    Content->Modify();
    Content->Text = Text;
    return EReimportResult::Succeeded;
}
