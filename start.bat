@echo off
rem Runs the bot on Windows. uv fetches Python and the bot's libraries at the first start.
chcp 65001 >nul
cd /d "%~dp0"
if not exist pyproject.toml goto zipped
where /q uv
if errorlevel 1 goto no_uv
uv run --python 3.11 temeraire-bot run
if %errorlevel% equ 0 exit /b 0
goto wait

:zipped
echo Extract the whole ZIP file first, and open start.bat in the new folder.
echo ZIPファイルを「すべて展開」してから、展開先の start.bat を開いてください.
goto wait

:no_uv
echo The bot needs uv. Run the line below in Terminal, and then open start.bat again.
echo uv が必要です。ターミナルで次の1行を実行してから、もう一度 start.bat を開いてください.
echo.
echo     winget install --id=astral-sh.uv -e
echo.

:wait
pause
exit /b 1
